import type { Job } from '../core/models';
import type { Proposal } from '../core/rewriting';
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

  async propose(request: WritingRequest, job: Job): Promise<Proposal> {
    clearTimeout(this.release);
    this.requests++;
    try {
      return await this.activities.track(job, (tracked) =>
        this.workers.converting(request.writer, tracked, () => this.running().call('propose', request, tracked)),
      );
    } finally {
      if (--this.requests === 0) {
        this.release = setTimeout(() => {
          this.dispose();
        }, IDLE_RELEASE_MS);
      }
    }
  }

  /** The next request starts another process. */
  dispose(): void {
    clearTimeout(this.release);
    this.worker?.dispose();
    this.worker = undefined;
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
