/** A process that reads its share of a long job for the command line. */
import type { HelperMethods } from '../methods';
import { engineOfWorker, serve } from '../serve';

const scorer = engineOfWorker(false).openScorer();

serve<HelperMethods>({
  read: async ({ texts, ...options }, { signal }) => (await scorer).read(texts, { ...options, signal }),
});
