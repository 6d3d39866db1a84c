import { join } from 'node:path';
import { InputError, ModelMissingError } from '../../base/errors';
import type { Job } from '../../base/job';
import { Engine } from '../../models/engine';
import { fetching } from '../../models/fetching';
import type { ModelSize } from '../../models/sizes';
import { ModelStore } from '../../models/store/model-store';
import { fetchThroughProxy } from '../../models/store/proxy';
import { showProgress } from './progress';

export const WITH_PROGRESS: Job = { onProgress: showProgress };

export function createEngine(): Engine {
  const store = new ModelStore({ fetch: fetchThroughProxy });
  return new Engine({ store, scorerFolder: join(__dirname, '..', 'models', 'reader'), threads: threadsAllowed() });
}

function threadsAllowed(): number | undefined {
  const given = process.env.UNDERTONE_THREADS;
  if (!given) return undefined;
  if (/^[1-9]\d{0,2}$/.test(given)) return Number(given);
  throw new InputError(`UNDERTONE_THREADS is "${given}". It must be a whole number from 1 to 999.`);
}

/** With progress, and with the remedy for a model that may not be fetched. */
export async function onDemand<T>(
  engine: Engine,
  size: ModelSize,
  offline: boolean | undefined,
  open: (job: Job) => Promise<T>,
): Promise<T> {
  try {
    return await fetching(engine, size, { ...WITH_PROGRESS, offline }, open);
  } catch (error) {
    if (!offline || !(error instanceof ModelMissingError)) throw error;
    const remedy = `Run "undertone models fetch ${size}" or "undertone models import FOLDER".`;
    throw new ModelMissingError(`${error.message} --offline forbids a download. ${remedy}`);
  }
}
