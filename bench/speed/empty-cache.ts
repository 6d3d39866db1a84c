import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ModelStore } from '../../src/models/store/model-store';

/** Lends a store that has another's models, and has read nothing before. */
export async function withEmptyCache<T>(store: ModelStore, work: (home: string) => Promise<T>): Promise<T> {
  const home = await mkdtemp(join(tmpdir(), 'undertone-'));
  try {
    for (const part of ['models', 'graphs', 'locks'])
      await symlink(join(store.home, part), join(home, part), 'junction');
    return await work(home);
  } finally {
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
