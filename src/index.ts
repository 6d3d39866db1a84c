import { join } from 'node:path';
import type { LibraryOptions, Undertone } from './core/api';
import { Engine } from './engine/engine';
import { Library } from './engine/library';
import { ModelStore } from './store/model-store';
import { fetchThroughProxy } from './store/proxy';

export type * from './core/api';

/** The models load, in this process, when they are first needed. */
export function createUndertone(options: LibraryOptions = {}): Undertone {
  const store = new ModelStore({ home: options.home, fetch: fetchThroughProxy });
  const engine = new Engine({
    store,
    readerFolder: join(__dirname, '..', 'models', 'reader'),
    threads: options.threads,
  });
  return new Library(engine, options);
}
