import type { ModelName } from '../../src/models/sizes';
import { CLI } from './paths';
import { succeeds } from './programs';

/** Fetches models through the built CLI, which downloads nothing that the store has. */
export async function fetchModels(...names: ModelName[]): Promise<void> {
  for (const name of names)
    if (!(await succeeds(process.execPath, [CLI, 'models', 'fetch', name])))
      throw new Error(`The ${name} model could not be fetched.`);
}
