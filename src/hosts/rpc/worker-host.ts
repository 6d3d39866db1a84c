import { CancelledError } from '../../base';
import type { WorkerMethods, WorkerName, WorkerSettings } from './methods';
import { WorkerProcess, type ProcessOptions } from './worker-process';

/** How long a process with nothing to do is kept, in milliseconds. */
const LIFETIMES = { resident: Infinity, idle: 180_000, once: 0 };

export type Policy = keyof typeof LIFETIMES;

export interface HostOptions extends ProcessOptions {
  /** Asked at each start. It may throw, to refuse one. */
  readonly settings: () => WorkerSettings;
  readonly onStart?: (pid: number | undefined) => void;
  /** Told of an end that nobody asked for. */
  readonly onCrash?: (error: Error) => void;
}

/** The life of one kind of worker. Its process starts when it is needed, and again after any stop, until `dispose`. */
export class WorkerHost<Name extends WorkerName> {
  private process?: WorkerProcess<WorkerMethods[Name]>;
  private release?: NodeJS.Timeout;
  private users = 0;
  isDisposed = false;

  constructor(
    readonly name: Name,
    private readonly policy: Policy,
    private readonly options: HostOptions,
  ) {}

  get pid(): number | undefined {
    return this.process?.pid;
  }

  readonly call: WorkerProcess<WorkerMethods[Name]>['call'] = (method, parameters, job) =>
    this.use((process) => process.call(method, parameters, job));

  /** For requests that build on each other, and so must reach the same process. */
  async use<T>(work: (process: WorkerProcess<WorkerMethods[Name]>) => Promise<T>): Promise<T> {
    if (this.isDisposed) throw new CancelledError('It was closed.');
    const process = (this.process ??= this.start());
    clearTimeout(this.release);
    this.users++;
    try {
      return await work(process);
    } finally {
      const lifetime = --this.users > 0 ? Infinity : LIFETIMES[this.policy];
      if (lifetime === 0) this.stop();
      else if (lifetime < Infinity) this.release = setTimeout(this.stop.bind(this), lifetime).unref();
    }
  }

  /** Requests under way reject with a `CancelledError`, and the next starts another process. */
  stop(): void {
    clearTimeout(this.release);
    this.process?.dispose();
    this.process = undefined;
  }

  dispose(): void {
    this.isDisposed = true;
    this.stop();
  }

  private start(): WorkerProcess<WorkerMethods[Name]> {
    const { settings, onStart, onCrash } = this.options;
    const process = new WorkerProcess<WorkerMethods[Name]>(this.name, settings(), this.options);
    onStart?.(process.pid);
    void process.stopped.then((error) => {
      if (this.process !== process) return;
      this.process = undefined;
      onCrash?.(error);
    });
    return process;
  }
}
