import { join } from 'node:path';
import { InputError } from '../../base';
import { CONTEXT_MODES } from '../../emotion/passage';
import { Engine } from '../../models/engine';
import { ModelProvider } from '../../models/provider';
import type { StoreChoice } from '../../models/store/layout';
import { ModelStore } from '../../models/store/model-store';
import { fetchThroughProxy } from '../../models/store/proxy';
import { WorkerHost } from '../rpc/worker-host';
import type { LibraryOptions, Undertone } from './api';
import { Library } from './library';

export type * from './api';

/** The models load, in this process, when they are first needed. */
export function createUndertone({
  home,
  modelFolder,
  threads,
  context = 'auto',
  offline,
  onProgress,
}: LibraryOptions & StoreChoice = {}): Undertone {
  if (!CONTEXT_MODES.includes(context)) throw new InputError(`"context" must be one of ${CONTEXT_MODES.join(', ')}.`);
  const store = new ModelStore({ home, modelFolder, fetch: fetchThroughProxy });
  const scorerFolder = join(__dirname, '..', 'models', 'reader');
  // Conversion blocks its process for up to minutes, and only another process can be stopped part-way.
  const converter = new WorkerHost('task', 'once', {
    settings: () => ({ modelFolder: store.home, scorerFolder, threads: 1 }),
  });
  return new Library(
    new ModelProvider(new Engine({ store, scorerFolder, threads, context, mayConvert: false }), {
      mayFetch: !offline,
      onProgress,
      convert: (role, size, job) => converter.call('prepare', { role, size }, job),
      onWarning: (message) => process.emitWarning(message),
    }),
  );
}
