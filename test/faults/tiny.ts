import { inject, onTestFinished } from 'vitest';
import { WorkerProcess } from '../../src/hosts/rpc/worker-process';
import { ModelStore } from '../../src/models/store/model-store';
import { hubOf } from '../support/hub';
import { scratchFolder, testEngine } from '../support/models';
import { runCli } from '../support/run-cli';
import { settingsOf } from '../support/workers';

/** What tiny-install.ts has made: `dist`, `backboneFolder`, `scorerFolder` and `manifest`. */
export const TINY = inject('tiny');

/** It is empty, unless `home` is given. */
export const tinyStore = (options = {}) =>
  new ModelStore({ home: scratchFolder(), manifest: TINY.manifest, ...options });

export const tinyEngine = (store, options = {}) => testEngine({ store, scorerFolder: TINY.scorerFolder, ...options });

export const runTinyCli = (args, options) => runCli(args, { ...options, dist: TINY.dist });

export function startTinyWorker(name, store) {
  const settings = { ...settingsOf(store), scorerFolder: TINY.scorerFolder };
  const worker = new WorkerProcess(name, settings, { folder: TINY.dist });
  onTestFinished(() => worker.dispose());
  return worker;
}

export const tinyHub = (mayAnswer) => hubOf(TINY.backboneFolder, mayAnswer);
