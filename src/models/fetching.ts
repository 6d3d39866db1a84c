import { ModelMissingError } from '../base/errors';
import type { Job } from '../base/job';
import type { Engine } from './engine';
import type { ModelSize } from './sizes';

/** Opens a model, fetching it first if it is missing or turns out to be damaged, unless `offline`. */
export async function fetching<T>(
  engine: Engine,
  size: ModelSize,
  { offline, onProgress }: Job & { offline?: boolean },
  open: (job: Job) => Promise<T>,
): Promise<T> {
  try {
    return await open({ onProgress });
  } catch (error) {
    if (offline || !(error instanceof ModelMissingError)) throw error;
  }
  await engine.store.fetch(size, { onProgress });
  return open({ onProgress });
}
