import type { ModelSize } from '../core/models';
import type { Proposal, ProposingJob } from '../core/rewriting';
import type { WritingMethods, WritingRequest } from '../protocol/workers';
import type { Activities } from './activities';
import type { WorkerProcess } from './worker-process';
import type { Workers } from './workers';

const IDLE_RELEASE_MS = 180_000;

/** Starts the writing process on demand, and gives its memory back when it has been idle. */
export class WritingService {
  private worker?: WorkerProcess<WritingMethods>;
  private release?: NodeJS.Timeout;
  private requests = 0;

  constructor(
    private readonly workers: Workers,
    private readonly activities: Activities,
  ) {}

  propose(request: WritingRequest, job: ProposingJob): Promise<Proposal> {
    return this.inUse(() =>
      this.activities.track(job, (tracked) =>
        this.workers.converting(request.writer, tracked, () =>
          this.running().call('propose', request, { ...tracked, onPartial: job.onPartial }),
        ),
      ),
    );
  }

  /** Starts loading while the user is still choosing. Whatever goes wrong, the request that follows will report. */
  preload(writer: ModelSize): void {
    this.inUse(() => this.running().call('load', { writer })).catch(() => undefined);
  }

  /** The next request starts another process. */
  dispose(): void {
    clearTimeout(this.release);
    this.worker?.dispose();
    this.worker = undefined;
  }

  private async inUse<T>(work: () => Promise<T>): Promise<T> {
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

  private running(): WorkerProcess<WritingMethods> {
    if (this.worker) return this.worker;
    const worker = this.workers.start('writing');
    void worker.stopped.then(() => {
      if (this.worker === worker) this.worker = undefined;
    });
    return (this.worker = worker);
  }
}
