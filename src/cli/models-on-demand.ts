import { join } from 'node:path';
import { ModelMissingError } from '../core/errors';
import type { Job, ModelSize } from '../core/models';
import { Engine } from '../engine/engine';
import { ModelStore } from '../store/model-store';
import { showProgress } from './progress';

export const WITH_PROGRESS: Job = { onProgress: showProgress };

export function createEngine(): Engine {
  return new Engine({ store: new ModelStore(), readerFolder: join(__dirname, '..', 'models', 'reader') });
}

/** Opens a model, fetching it first if it is missing or turns out to be damaged. */
export async function onDemand<T>(
  engine: Engine,
  size: ModelSize,
  offline: boolean | undefined,
  open: (job: Job) => Promise<T>,
): Promise<T> {
  try {
    return await open(WITH_PROGRESS);
  } catch (error) {
    if (!(error instanceof ModelMissingError)) throw error;
    if (offline) {
      const remedy = `Run "undertone models fetch ${size}" or "undertone models import FOLDER".`;
      throw new ModelMissingError(`${error.message} --offline forbids a download. ${remedy}`);
    }
  }
  await engine.store.fetch(size, WITH_PROGRESS);
  return open(WITH_PROGRESS);
}
