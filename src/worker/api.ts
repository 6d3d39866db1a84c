/** The process that answers other extensions, so that they never hold up the hints. */
import { Library } from '../engine/library';
import type { ApiMethods } from '../protocol/workers';
import { engineOfWorker, serve } from './serve';
import { dieWithParent } from './watchdog';

const library = new Library(engineOfWorker(true), { offline: true });

dieWithParent();
serve<ApiMethods>({
  analyze: ({ given, options }, { signal }) => library.analyze(given, { ...options, signal }),
  score: ({ given, options }, { signal }) => library.score(given, { ...options, signal }),
  rewrite: ({ given, options }, { signal }) => library.rewrite(given, { ...options, signal }),
  complete: ({ given, options }, { signal }) => library.complete(given, { ...options, signal }),
  provenance: () => library.provenance(),
});
