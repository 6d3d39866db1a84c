/** A process that reads its share of a long job for the command line. */

import type { WorkerMethods } from '../methods';
import { serve, workerModels } from '../serve';

const models = workerModels();

serve<WorkerMethods['helper']>({
  read: async ({ passages, ...options }, { signal }) =>
    (await models.openScorer()).read(passages, { ...options, signal }),
});
