/** The process that runs a generator. It has a scorer of its own, so that hints keep up while it works. */
import type { Job } from '../../../base/job';
import { PriorityQueue, type Priority } from '../../../base/priority-queue';
import { openTable } from '../../../documents/table/open-table';
import { BeliefProbes } from '../../../features/beliefs/service';
import type { Asker } from '../../../features/hierarchy/asking';
import { scenariosIn } from '../../../features/hierarchy/scenarios';
import { readAsPersonas, runAudit, shippedScenarios, wordsFor } from '../../../features/hierarchy/service';
import { answersTo } from '../../../features/hierarchy/word-chances';
import { complete } from '../../../features/rewrite/complete';
import { checkPassage, passageOf } from '../../../features/rewrite/passage';
import { rewrite } from '../../../features/rewrite/rewrite';
import type { Engine } from '../../../models/engine';
import { LoadedModels } from '../../../models/loaded-models';
import type { ModelSize } from '../../../models/sizes';
import type { GeneratorMethods } from '../methods';
import { dieWithParent, engineOfWorker, serve } from '../serve';

let made: Engine | undefined;
/** Made for the first request, which can then say what is wrong with its files. */
const engine = () => (made ??= engineOfWorker(false));
const models = new LoadedModels({
  openScorer: (job) => engine().openScorer(job),
  openGenerator: (size, job) => {
    job.onProgress?.({ activity: `Loading the ${size} writer`, done: 0, total: 1, unit: 'steps' });
    return engine().openGenerator(size, job);
  },
});
const queue = new PriorityQueue();

/** Each batch takes its own turn, so that a rewrite need not wait for an audit. */
function askerOf(size: ModelSize, priority: Priority, job: Job): Asker {
  const answer: Asker['answer'] = (prompts, floor, signal) =>
    queue.run(priority, signal, async () => answersTo(await models.generator(size, job), prompts, floor, signal));
  return { store: engine().store, size, answer };
}

dieWithParent();
serve<GeneratorMethods>({
  load: ({ writer }, job) =>
    queue.run('cursor', job.signal, async () => {
      await models.both(writer, job);
      return null;
    }),
  propose: ({ kind, source, format, frame, options, target, writer }, job) =>
    queue.run('cursor', job.signal, async () => {
      const passage = passageOf(source, format, frame);
      checkPassage(passage);
      return (kind === 'rewrite' ? rewrite : complete)(await models.both(writer, job), passage, target, options, job);
    }),
  personas: async ({ writer, personas, subject }, job) => {
    if (subject && 'text' in subject)
      return readAsPersonas(askerOf(writer, 'cursor', job), subject.text, personas, job);
    const table = subject && (await openTable(() => [Buffer.from(subject.bytes)], subject.name, subject));
    const scenarios = await (table ? scenariosIn(table, subject.column, subject.label) : shippedScenarios(engine()));
    return runAudit(askerOf(writer, 'background', job), scenarios, personas, job);
  },
  words: async ({ writer, text }, job) => (await wordsFor(engine(), askerOf(writer, 'cursor', job), text, job)) ?? null,
  beliefs: ({ writer, scene }, job) =>
    queue.run('cursor', job.signal, async () =>
      new BeliefProbes(engine(), writer).read(await models.generator(writer, job), scene, job),
    ),
  continueAs: ({ writer, ...request }, job) =>
    queue.run('cursor', job.signal, async () =>
      new BeliefProbes(engine(), writer).continueAs(await models.generator(writer, job), request, job),
    ),
});
