import { Worker } from 'node:worker_threads';
import {
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  ResponseError,
  type CancellationToken,
} from 'vscode-jsonrpc/node';
import { causeOf, type StreamingJob } from '../../base';
import { framesOf } from '../../base/log';
import { Engine } from '../../models/engine';
import { ModelProvider } from '../../models/provider';
import { ModelStore } from '../../models/store/model-store';
import {
  PARTIAL,
  PROGRESS,
  STARTED,
  type Envelope,
  type Failure,
  type ParametersOf,
  type ResultOf,
  type WorkerSettings,
} from './methods';

export type Handlers<Methods> = {
  [Name in keyof Methods]: (
    parameters: ParametersOf<Methods[Name]>,
    job: StreamingJob<ResultOf<Methods[Name]>>,
  ) => ResultOf<Methods[Name]> | Promise<ResultOf<Methods[Name]>>;
};

const FAILED = 1;

/** Answers its parent's requests, in the order sent, until the parent goes away. */
export function serve<Methods>(handlers: Handlers<Methods>): void {
  const connection = createMessageConnection(new IPCMessageReader(process), new IPCMessageWriter(process));
  for (const [name, handle] of Object.entries<(parameters: never, job: StreamingJob<unknown>) => unknown>(handlers)) {
    connection.onRequest(name, async ({ ticket, parameters }: Envelope, token: CancellationToken) => {
      const controller = new AbortController();
      if (token.isCancellationRequested) controller.abort();
      const listener = token.onCancellationRequested(() => controller.abort());
      try {
        return await handle(parameters as never, {
          signal: controller.signal,
          onProgress: (progress) => void connection.sendNotification(PROGRESS, { ticket, progress }),
          onPartial: (result) => void connection.sendNotification(PARTIAL, { ticket, result }),
        });
      } catch (error) {
        const failure = error instanceof Error ? error : new Error(causeOf(error));
        return new ResponseError<Failure>(FAILED, causeOf(error), { name: failure.name, frames: framesOf(failure) });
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
  const { home, ...settings } = workerSettings();
  return new ModelProvider(new Engine({ store: new ModelStore({ home }), ...settings, mayConvert }));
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
