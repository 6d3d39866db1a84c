import { join } from 'node:path';
import { Engine } from '../../models/engine';
import { ModelStore } from '../../models/store/model-store';
import { fetchThroughProxy } from '../../models/store/proxy';
import type { LibraryOptions, Undertone } from './api';
import { Library } from './library';

export type * from './api';

/** The models load, in this process, when they are first needed. */
export function createUndertone(options: LibraryOptions = {}): Undertone {
  const store = new ModelStore({ home: options.home, fetch: fetchThroughProxy });
  const engine = new Engine({
    store,
    scorerFolder: join(__dirname, '..', 'models', 'reader'),
    threads: options.threads,
  });
  return new Library(engine, options);
}
