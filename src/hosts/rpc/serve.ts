import { Worker } from 'node:worker_threads';
import type { CancellationToken } from 'vscode-jsonrpc/node';
import { Engine } from '../../models/engine';
import { ModelProvider } from '../../models/provider';
import { ModelStore } from '../../models/store/model-store';
import { connectTo } from './channel';
import { responseTo } from './failures';
import {
  PARTIAL,
  PROGRESS,
  REPLY,
  STARTED,
  type Envelope,
  type ParametersOf,
  type ResultOf,
  type WorkerJob,
  type WorkerSettings,
} from './methods';

export type Handlers<Methods> = {
  [Name in keyof Methods]: (
    parameters: ParametersOf<Methods[Name]>,
    job: WorkerJob<ResultOf<Methods[Name]>>,
  ) => ResultOf<Methods[Name]> | Promise<ResultOf<Methods[Name]>>;
};

/** Answers its parent's requests, in the order sent, until the parent goes away. */
export function serve<Methods>(handlers: Handlers<Methods>): void {
  const connection = connectTo(process);
  for (const [name, handle] of Object.entries<(parameters: never, job: WorkerJob<unknown>) => unknown>(handlers)) {
    connection.onRequest(name, async ({ ticket, parameters }: Envelope, token: CancellationToken) => {
      const controller = new AbortController();
      if (token.isCancellationRequested) controller.abort();
      const listener = token.onCancellationRequested(() => controller.abort());
      try {
        return await handle(parameters as never, {
          signal: controller.signal,
          onProgress: (progress) => void connection.sendNotification(PROGRESS, { ticket, progress }),
          onPartial: (result) => void connection.sendNotification(PARTIAL, { ticket, result }),
          languageModel: { reply: (prompt) => connection.sendRequest<string>(REPLY, { ticket, prompt }) },
        });
      } catch (error) {
        return responseTo(error);
      } finally {
        listener.dispose();
      }
    });
  }
  // A worker holds only caches, so there is nothing to tidy.
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  connection.listen();
  void connection.sendNotification(STARTED);
}

export function workerSettings(): WorkerSettings {
  return JSON.parse(process.argv[2] ?? '{}') as WorkerSettings;
}

/** A worker never downloads. Conversion blocks for minutes, so only a task's process does it. */
export function workerModels({ mayConvert = false } = {}): ModelProvider {
  const { home, modelFolder, ...settings } = workerSettings();
  return new ModelProvider(new Engine({ store: new ModelStore({ home, modelFolder }), ...settings, mayConvert }));
}

const WATCH = `
  const parent = require('node:worker_threads').workerData;
  setInterval(() => {
    try {
      process.kill(parent, 0);
      if (process.ppid === parent) return;
    } catch {}
    process.kill(process.pid, 'SIGKILL');
  }, 250);
`;

/** Converting or loading a model blocks the main thread for seconds, so another thread ends the process with its parent. */
export function dieWithParent(): void {
  new Worker(WATCH, { eval: true, workerData: process.ppid }).unref();
}
