/** The process that converts a model. It is started for one conversion. */
import type { ConvertingMethods } from '../protocol/workers';
import { engineOfWorker, serve } from './serve';
import { dieWithParent } from './watchdog';

dieWithParent();
serve<ConvertingMethods>({
  prepare: async ({ role, size }, job) => {
    await engineOfWorker(true).prepare(role, size, job);
    return null;
  },
});
