import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { WorkerProcess } from '../../src/hosts/rpc/worker-process';
import { ModelStore } from '../../src/models/store/model-store';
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

/** Serves the tiny backbone on the loopback address, once `mayAnswer` has resolved. */
export async function tinyHub(mayAnswer = Promise.resolve()) {
  const requests: string[] = [];
  const server = createServer(async ({ url }, response) => {
    requests.push(basename(url));
    await mayAnswer;
    createReadStream(join(TINY.backboneFolder, basename(url))).pipe(response);
  });
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, requests, endpoint: `http://127.0.0.1:${server.address().port}` };
}
