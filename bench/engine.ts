import { join } from 'node:path';
import { Engine, type EngineOptions } from '../src/models/engine';
import { ModelStore } from '../src/models/store/model-store';
import { ROOT } from './data/files';

/** The shipped engine, on the user's store, with the small model fetched. */
export async function shippedEngine(options: Partial<EngineOptions> = {}): Promise<Engine> {
  const store = new ModelStore();
  await store.fetch('small');
  return new Engine({
    store,
    scorerFolder: join(ROOT, 'models', 'reader'),
    generatorFolder: join(ROOT, 'models', 'writers'),
    ...options,
  });
}
