import { UndertoneError } from '../core/errors';
import type { ModelSize } from '../core/models';
import type { Proposal, ProposingJob } from '../core/rewriting';
import type { WritingMethods, WritingRequest } from '../protocol/workers';
import type { Activities } from './activities';
import type { WorkerProcess } from './worker-process';
import { converting, type Workers } from './workers';

const IDLE_RELEASE_MS = 180_000;

/** Starts the writing process on demand, and gives its memory back when it has been idle. */
export class WritingService {
  private worker?: WorkerProcess<WritingMethods>;
  private release?: NodeJS.Timeout;
  private requests = 0;
  private readonly conversions = new Map<ModelSize, Promise<void>>();

  constructor(
    private readonly workers: Workers,
    private readonly activities: Activities,
  ) {}

  propose(request: WritingRequest, job: ProposingJob): Promise<Proposal> {
    return this.inUse(() =>
      this.activities.track(job, (tracked) =>
        converting(
          () => {
            tracked.onProgress?.({ activity: 'Preparing the writer, once', done: 0, total: 1, unit: 'steps' });
            return this.prepare(request.writer);
          },
          () => this.running().call('propose', request, { ...tracked, onPartial: job.onPartial }),
        ),
      ),
    );
  }

  /** Starts loading while the user is still choosing. Whatever goes wrong, the request that follows will report. */
  preload(writer: ModelSize): void {
    const load = () => this.running().call('load', { writer });
    this.inUse(() => converting(() => this.prepare(writer), load)).catch(() => undefined);
  }

  /** A conversion takes minutes, so it has a notification of its own, and goes on when the list that asked for it closes. */
  prepare(writer: ModelSize): Promise<void> {
    const convert = async () => {
      const done = await this.activities.notify((job) => this.workers.convert(writer, job).then(() => true));
      if (!done) throw new UndertoneError(`Preparing the ${writer} writer was cancelled.`);
    };
    const conversion = this.conversions.get(writer) ?? convert().finally(() => this.conversions.delete(writer));
    this.conversions.set(writer, conversion);
    return conversion;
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
