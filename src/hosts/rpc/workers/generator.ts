/** The process that runs a generator. It has a scorer of its own, so that hints keep up while it works. */

import { openTableBytes } from '../../../documents/table/open-table';
import { continueScene, readBeliefs } from '../../../features/beliefs/service';
import { readAsPersonas, runAudit, scenariosIn, shippedScenarios, wordsFor } from '../../../features/hierarchy/service';
import { propose, withTrajectories } from '../../../features/rewrite/service';
import type { GeneratorMethods } from '../methods';
import { dieWithParent, serve, workerModels } from '../serve';

const models = workerModels();

dieWithParent();
serve<GeneratorMethods>({
  load: async ({ writer }, job) => {
    await models.loadScorer(job);
    if (writer) await models.loadGenerator(writer, job);
  },
  propose: async (request, job) => {
    const proposal = await propose(models, request, job);
    return withTrajectories(await models.loadScorer(job), proposal, request, job.signal);
  },
  audit: async ({ table, ...request }, job) => {
    const scenarios = table
      ? scenariosIn(await openTableBytes(table), table.column, table.label)
      : shippedScenarios(models);
    return runAudit(models, request, await scenarios, job);
  },
  readAsPersonas: (request, job) => readAsPersonas(models, request, request.text, job),
  words: ({ writer, text }, job) => wordsFor(models, writer, text, job),
  beliefs: (request, job) => readBeliefs(models, request, job),
  continueScene: (request, job) => continueScene(models, request, job),
});
