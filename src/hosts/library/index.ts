import { join } from 'node:path';
import { Engine } from '../../models/engine';
import { ModelProvider } from '../../models/provider';
import { ModelStore } from '../../models/store/model-store';
import { fetchThroughProxy } from '../../models/store/proxy';
import { WorkerHost } from '../rpc/worker-host';
import type { LibraryOptions, Undertone } from './api';
import { Library } from './library';

export type * from './api';

/** The models load, in this process, when they are first needed. */
export function createUndertone({ home, threads, offline, onProgress }: LibraryOptions = {}): Undertone {
  const store = new ModelStore({ home, fetch: fetchThroughProxy });
  const scorerFolder = join(__dirname, '..', 'models', 'reader');
  // Conversion blocks its process for up to minutes, and only another process can be stopped part-way.
  const converter = new WorkerHost('task', 'once', {
    settings: () => ({ home: store.home, scorerFolder, threads: 1 }),
  });
  return new Library(
    new ModelProvider(new Engine({ store, scorerFolder, threads, mayConvert: false }), {
      mayFetch: !offline,
      onProgress,
      convert: (role, size, job) => converter.call('prepare', { role, size }, job),
      onWarning: (message) => process.emitWarning(message),
    }),
  );
}
