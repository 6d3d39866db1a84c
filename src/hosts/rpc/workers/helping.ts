/** A process that reads its share of a long job for the command line. */
import type { HelpingMethods } from '../methods';
import { engineOfWorker, serve } from '../serve';

const reader = engineOfWorker(false).openReader();

serve<HelpingMethods>({
  read: async ({ texts, ...options }, { signal }) => (await reader).read(texts, { ...options, signal }),
});
