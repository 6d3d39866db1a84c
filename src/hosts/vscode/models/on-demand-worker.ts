import type { WorkerProcess } from '../../rpc/worker-process';

const IDLE_RELEASE_MS = 180_000;

/** A process that starts when it is needed, and gives its memory back when it has been idle. */
export class OnDemandWorker<Methods> {
  private worker?: WorkerProcess<Methods>;
  private release?: NodeJS.Timeout;
  private requests = 0;

  constructor(private readonly start: () => WorkerProcess<Methods>) {}

  /** It is not released while `work` goes on. */
  async inUse<T>(work: () => Promise<T>): Promise<T> {
    clearTimeout(this.release);
    this.requests++;
    try {
      return await work();
    } finally {
      if (--this.requests === 0) {
        this.release = setTimeout(() => {
          this.dispose();
        }, IDLE_RELEASE_MS);
      }
    }
  }

  running(): WorkerProcess<Methods> {
    if (this.worker) return this.worker;
    const worker = this.start();
    void worker.stopped.then(() => {
      if (this.worker === worker) this.worker = undefined;
    });
    return (this.worker = worker);
  }

  /** The next request starts another process. */
  dispose(): void {
    clearTimeout(this.release);
    this.worker?.dispose();
    this.worker = undefined;
  }
}
