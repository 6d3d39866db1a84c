import { CLI } from './paths';
import { succeeds } from './programs';

/** Fetches the small model through the built CLI, which does nothing if the store has it. */
export async function fetchSmallModel(): Promise<void> {
  if (!(await succeeds(process.execPath, [CLI, 'models', 'fetch', 'small']))) {
    throw new Error('The small model could not be fetched.');
  }
}
