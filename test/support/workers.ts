import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { WorkerProcess } from '../../src/hosts/rpc/worker-process';
import { ROOT, SCORER_FOLDER, testEngine } from './models';

export const DIST = join(ROOT, 'dist');
export const VIEW = { emotion: 'valence', genre: 'fiction' };

export const settingsOf = (store) => ({ home: store.home, scorerFolder: SCORER_FOLDER, threads: 1 });

/** One of the editor's processes, as the extension starts it. By default it has the shared store, with a scorer in it. */
export async function startWorker(name, store = undefined, folder = DIST) {
  const engine = testEngine();
  await engine.prepare('scorer', 'small');
  const worker = new WorkerProcess(name, settingsOf(store ?? engine.store), { folder });
  onTestFinished(() => worker.dispose());
  return worker;
}

export const rain = (days) =>
  Array.from({ length: days }, (_, day) => `On day ${day} it rained, and went on raining far into the night.`).join(
    ' ',
  );
