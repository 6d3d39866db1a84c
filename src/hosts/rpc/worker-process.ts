import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { CancellationTokenSource, type MessageConnection } from 'vscode-jsonrpc/node';
import { CancelledError, InputError, UndertoneError, unlessAborted, type Progress } from '../../base';
import { logFailure, type Log } from '../../base/log';
import type { Prompt } from '../../models/chat/language-model';
import { connectTo, serializationFor } from './channel';
import { errorFrom, isFailure, responseTo } from './failures';
import {
  PARTIAL,
  PROGRESS,
  REPLY,
  STARTED,
  type Envelope,
  type ParametersOf,
  type ResultOf,
  type WorkerJob,
  type WorkerName,
  type WorkerSettings,
} from './methods';

export class WorkerStoppedError extends UndertoneError {
  override readonly name = 'WorkerStoppedError';
}

/** By default V8 lets about 100 MB of garbage gather, which a process that lives all day, or is one of several, should not. */
const HEAP_FLAGS: Partial<Record<WorkerName, string[]>> = {
  scorer: ['--max-semi-space-size=1'],
  helper: ['--max-semi-space-size=2'],
};
/** Once glibc has freed a large block it keeps such blocks for reuse, some 20 MB of them, unless this is set. */
const THRIFTY_MALLOC = { MALLOC_MMAP_THRESHOLD_: String(128 << 10) };

export interface ProcessOptions {
  /** Of the workers' scripts. By default they lie beside this one. */
  readonly folder?: string;
  readonly log?: Log;
}

/** One child process, from its start to its end. */
export class WorkerProcess<Methods> {
  /** Settles when the process has ended: with a `CancelledError` if it was asked to. */
  readonly stopped: Promise<UndertoneError>;
  private readonly child: ChildProcess;
  private readonly connection: MessageConnection;
  private readonly jobs = new Map<number, WorkerJob<never>>();
  private end?: UndertoneError;
  private tickets = 0;
  private readonly log?: Log;

  constructor(
    private readonly name: WorkerName,
    settings: WorkerSettings,
    { folder = __dirname, log }: ProcessOptions = {},
  ) {
    this.log = log;
    this.child = fork(join(folder, `worker-${name}.js`), [JSON.stringify(settings)], {
      // The extension host's own flags, such as its debugging port, are not for its children.
      execArgv: HEAP_FLAGS[name] ?? [],
      serialization: serializationFor(),
      // Nothing that a worker prints is kept, so no text can reach a log.
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      env: {
        ...(name === 'scorer' && THRIFTY_MALLOC),
        ...process.env,
        ELECTRON_RUN_AS_NODE: '1',
        ORT_DISABLE_TELEMETRY: '1',
      },
    });
    const title = `The ${name} process`;
    let hasStarted = false;
    this.connection = connectTo(this.child);
    this.connection.onNotification(STARTED, () => {
      hasStarted = true;
      log?.info(`${title} started, with id ${String(this.pid)}.`);
    });
    this.connection.onNotification(PROGRESS, ({ ticket, progress }: { ticket: number; progress: Progress }) => {
      this.jobs.get(ticket)?.onProgress?.(progress);
    });
    this.connection.onNotification(PARTIAL, ({ ticket, result }: { ticket: number; result: never }) => {
      this.jobs.get(ticket)?.onPartial?.(result);
    });
    this.connection.onRequest(REPLY, async ({ ticket, prompt }: { ticket: number; prompt: Prompt }) => {
      const job = this.jobs.get(ticket);
      try {
        if (!job?.languageModel) throw new CancelledError('No model was chosen to write.');
        return await job.languageModel.reply(prompt, job);
      } catch (error) {
        return responseTo(error);
      }
    });
    this.connection.listen();
    this.stopped = new Promise((resolve) => {
      const finish = (how: string) => {
        if (this.end) log?.info(`${title} was stopped.`);
        this.end ??= new WorkerStoppedError(`${title} ${how}.`);
        logFailure(log, title, this.end);
        resolve(this.end);
        this.connection.dispose();
      };
      this.child.once('exit', (code, signal) => {
        if (signal) finish(`was ended by ${signal}, perhaps for lack of memory`);
        else if (hasStarted) finish(`stopped with code ${String(code)}`);
        else finish(`could not start: worker-${name}.js is missing or damaged. Install Undertone again`);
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
  async call<Name extends keyof Methods & string>(
    method: Name,
    parameters: ParametersOf<Methods[Name]>,
    job: WorkerJob<ResultOf<Methods[Name]>> = {},
  ): Promise<ResultOf<Methods[Name]>> {
    job.signal?.throwIfAborted();
    if (this.end) throw this.end;
    const envelope: Envelope = { ticket: this.tickets++, parameters };
    const cancellation = new CancellationTokenSource();
    this.jobs.set(envelope.ticket, job);
    this.holdParent();
    try {
      const answer = this.connection.sendRequest<ResultOf<Methods[Name]>>(method, envelope, cancellation.token);
      return await unlessAborted(answer, job.signal);
    } catch (error) {
      if (job.signal?.aborted) cancellation.cancel();
      job.signal?.throwIfAborted();
      const failure = await this.explain(error);
      logFailure(this.log, `The request "${method}" to the ${this.name} process`, failure);
      throw failure;
    } finally {
      this.jobs.delete(envelope.ticket);
      this.holdParent();
    }
  }

  /** Requests under way reject with a `CancelledError`. */
  dispose(): void {
    this.end ??= new CancelledError('Undertone was paused or restarted.');
    this.child.kill('SIGKILL');
  }

  private async explain(error: unknown): Promise<Error> {
    if (isFailure(error)) return errorFrom(error);
    if (String(error).includes('could not be cloned'))
      return new InputError('Only plain data can be passed: no functions or symbols.');
    // The channel has broken, and the process's end names the cause.
    this.child.kill('SIGKILL');
    return this.stopped;
  }

  /** Only a worker with work to do keeps its parent from ending. */
  private holdParent(): void {
    for (const handle of [this.child, this.child.channel]) handle?.[this.jobs.size > 0 ? 'ref' : 'unref']();
  }
}
