import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import {
  CancellationTokenSource,
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  ResponseError,
  type MessageConnection,
} from 'vscode-jsonrpc/node';
import { InputError, ModelMissingError, NotConvertedError, UndertoneError } from '../../base/errors';
import type { Progress, StreamingJob } from '../../base/job';
import {
  PARTIAL,
  PROGRESS,
  type Envelope,
  type ParametersOf,
  type ResultOf,
  type WorkerName,
  type WorkerSettings,
} from './methods';

export class WorkerStoppedError extends UndertoneError {
  override readonly name = 'WorkerStoppedError';
}

/** By default V8 lets about 100 MB of garbage gather, which a process that lives all day, or is one of several, should not. */
const SMALL_HEAP = ['--max-semi-space-size=2'];

/** One child process, from its start to its end. */
export class WorkerProcess<Methods> {
  /** Settles when the process has ended, for whatever reason. */
  readonly stopped: Promise<WorkerStoppedError>;
  private readonly child: ChildProcess;
  private readonly connection: MessageConnection;
  private readonly jobs = new Map<number, StreamingJob<never> & { fail(error: unknown): void }>();
  private end?: WorkerStoppedError;
  private tickets = 0;

  constructor(name: WorkerName | 'helper', settings: WorkerSettings, folder = __dirname) {
    this.child = fork(join(folder, `worker-${name}.js`), [JSON.stringify(settings)], {
      // The extension host's own flags, such as its debugging port, are not for its children.
      execArgv: name === 'scorer' || name === 'helper' ? SMALL_HEAP : [],
      serialization: 'advanced',
      // Nothing that a worker prints is kept, so no text can reach a log.
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', ORT_DISABLE_TELEMETRY: '1' },
    });
    this.connection = createMessageConnection(new IPCMessageReader(this.child), new IPCMessageWriter(this.child));
    this.connection.onNotification(PROGRESS, ({ ticket, progress }: { ticket: number; progress: Progress }) => {
      this.jobs.get(ticket)?.onProgress?.(progress);
    });
    this.connection.onNotification(PARTIAL, ({ ticket, result }: { ticket: number; result: never }) => {
      this.jobs.get(ticket)?.onPartial?.(result);
    });
    this.connection.listen();
    this.stopped = new Promise((resolve) => {
      const finish = (how: string) => {
        this.end ??= new WorkerStoppedError(`The ${name} process ${how}.`);
        resolve(this.end);
        for (const job of this.jobs.values()) job.fail(this.end);
        this.connection.dispose();
      };
      this.child.once('exit', (code, signal) => {
        finish(signal ? `was ended by ${signal}, perhaps for lack of memory` : `stopped with code ${String(code)}`);
      });
      this.child.on('error', (error) => {
        if (this.pid === undefined) finish(`could not be started (${error.message})`);
      });
    });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  /** Rejects at once when the job is aborted, with the signal's reason, and when the process ends. */
  call<Name extends keyof Methods & string>(
    method: Name,
    parameters: ParametersOf<Methods[Name]>,
    job: StreamingJob<ResultOf<Methods[Name]>> = {},
  ): Promise<ResultOf<Methods[Name]>> {
    const envelope: Envelope = { ticket: this.tickets++, parameters };
    const cancellation = new CancellationTokenSource();
    const abort = () => {
      cancellation.cancel();
      this.jobs.get(envelope.ticket)?.fail(job.signal?.reason);
    };
    job.signal?.addEventListener('abort', abort);
    return new Promise<ResultOf<Methods[Name]>>((resolve, reject) => {
      job.signal?.throwIfAborted();
      if (this.end) throw this.end;
      this.jobs.set(envelope.ticket, { ...job, fail: reject });
      this.holdParent();
      const send = async () =>
        this.connection.sendRequest<ResultOf<Methods[Name]>>(method, envelope, cancellation.token);
      send().then(resolve, (error: unknown) => {
        // Any other failure is the channel's, and the process's end will name the cause.
        if (error instanceof ResponseError && error.code > 0) reject(errorNamed(error.data, error.message));
        else this.dispose();
      });
    }).finally(() => {
      this.jobs.delete(envelope.ticket);
      this.holdParent();
      job.signal?.removeEventListener('abort', abort);
    });
  }

  dispose(): void {
    this.child.kill('SIGKILL');
  }

  /** Only a worker with work to do keeps its parent from ending. */
  private holdParent(): void {
    for (const handle of [this.child, this.child.channel]) handle?.[this.jobs.size > 0 ? 'ref' : 'unref']();
  }
}

function errorNamed(name: unknown, message: string): UndertoneError {
  const known = [InputError, ModelMissingError, NotConvertedError].map((kind) => new kind(message));
  return known.find((error) => error.name === name) ?? new UndertoneError(message);
}
