/** The process that converts a model. It is started for one conversion. */
import type { ConvertingMethods } from '../methods';
import { dieWithParent, engineOfWorker, serve } from '../serve';

dieWithParent();
serve<ConvertingMethods>({
  prepare: async ({ role, size }, job) => {
    await engineOfWorker(true).prepare(role, size, job);
    return null;
  },
});
