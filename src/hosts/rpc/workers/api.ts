/** The process that answers other extensions, so that they never hold up the hints. */
import { Library } from '../../library/library';
import type { ApiMethods } from '../methods';
import { dieWithParent, engineOfWorker, serve } from '../serve';

const library = new Library(engineOfWorker(true), { offline: true });

dieWithParent();
serve<ApiMethods>({
  analyze: ({ given, options }, { signal }) => library.analyze(given, { ...options, signal }),
  score: ({ given, options }, { signal }) => library.score(given, { ...options, signal }),
  rewrite: ({ given, options }, { signal }) => library.rewrite(given, { ...options, signal }),
  complete: ({ given, options }, { signal }) => library.complete(given, { ...options, signal }),
  provenance: () => library.provenance(),
});
