import { CancelledError, convertIfNeeded } from '../../../base';
import { SCORER_SIZE, type ModelSize } from '../../../models/sizes';
import type { GeneratorMethods, ParametersOf, ResultOf, WorkerJob } from '../../rpc/methods';
import type { WorkerHost } from '../../rpc/worker-host';
import type { Activities } from '../activities';
import type { Workers } from './workers';

/** Asks the generator process, and has a writer converted first if need be. */
export class GeneratorClient {
  private readonly worker: WorkerHost<'generator'>;
  private readonly conversions = new Map<ModelSize, Promise<void>>();

  constructor(
    private readonly workers: Workers,
    private readonly activities: Activities,
  ) {
    this.worker = workers.host('generator', 'idle');
  }

  ask<Name extends Exclude<keyof GeneratorMethods, 'load'>>(
    name: Name,
    request: ParametersOf<GeneratorMethods[Name]> & { readonly writer?: ModelSize },
    job: WorkerJob<ResultOf<GeneratorMethods[Name]>>,
  ): Promise<ResultOf<GeneratorMethods[Name]>> {
    return this.activities.track(job, (tracked) =>
      convertIfNeeded(
        () => {
          tracked.onProgress?.({ activity: 'Preparing the writer, once', done: 0, total: 1, unit: 'steps' });
          return this.prepare(request.writer);
        },
        () => this.worker.call(name, request, { ...job, ...tracked }),
      ),
    );
  }

  /** Starts loading while the user is still choosing. Whatever goes wrong, the request that follows will report. */
  preload(writer?: ModelSize): void {
    const load = () => this.worker.call('load', { writer });
    convertIfNeeded(() => this.prepare(writer), load).catch(() => undefined);
  }

  /** A conversion takes minutes, so it has a notification of its own, and goes on when the list that asked for it closes. */
  prepare(writer = SCORER_SIZE): Promise<void> {
    const convert = async () => {
      const done = await this.activities.notify((job) => this.workers.convert(writer, job).then(() => true));
      if (!done) throw new CancelledError(`Preparing the ${writer} writer was cancelled.`);
    };
    const conversion = this.conversions.get(writer) ?? convert().finally(() => this.conversions.delete(writer));
    this.conversions.set(writer, conversion);
    return conversion;
  }
}
