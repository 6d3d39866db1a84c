/** The process that keeps the open documents, finds their sentences and scores them. */
import { setFlagsFromString } from 'node:v8';
import { UndertoneError } from '../../../base';
import { sceneAt } from '../../../features/beliefs/service';
import { feelingsIn } from '../../../features/hierarchy/service';
import { intendedPassage, landmarkPast, OpenDocuments } from '../../../features/hints/service';
import { findHarsh, passageAt } from '../../../features/rewrite/service';
import { loadRuntime } from '../../../models/runtime/onnx-runtime';
import type { ScorerMethods } from '../methods';
import { serve, workerModels } from '../serve';

const models = workerModels();
let loaded: OpenDocuments | undefined;

function documents(): OpenDocuments {
  if (!loaded) throw new UndertoneError('The scorer is not loaded.');
  return loaded;
}

// As an argument, a flag that some later V8 lacks would keep the process from starting.
setFlagsFromString('--optimize-for-size');

serve<ScorerMethods>({
  load: async (_, job) => {
    loaded ??= await OpenDocuments.load(models, job);
    const { warning } = await loadRuntime();
    const { outdated, damaged } = models.engine.catalog;
    return { weak: loaded.loaded.reference.weak, outdated: outdated.map(({ name }) => name), damaged, warning };
  },
  open: (copy) => documents().open(copy),
  change: (request) => documents().change(request, request.edits),
  close: ({ uri }) => documents().close(uri),
  bandAt: (request, job) => documents().bandAt(request, job),
  sentenceAt: (request, job) => documents().sentenceAt(request, job),
  sentencesIn: (request, job) => documents().sentencesIn(request, job),
  textsIn: (request) =>
    documents()
      .proseOf(request)
      .selectedBy(request.span)
      .map(({ text, kind }) => ({ text, kind })),
  intendedPassage: (request) => intendedPassage(documents().proseOf(request), request.span, request.intents),
  notices: (request, job) => documents().notices(request, job),
  passageAt: (request) => passageAt(documents().proseOf(request), request.span),
  findHarsh: async (request, job) =>
    findHarsh(documents().proseOf(request), request.span, await models.loadScorer(job), job),
  sceneAt: (request) => sceneAt(documents().proseOf(request), request.span),
  arc: async (request, { signal }) => (await documents().scoresOf(request)).arc(request.emotion, signal),
  feelings: async (request, { signal }) => {
    const scores = await documents().scoresOf(request);
    await scores.advance(signal);
    return feelingsIn(scores.sentences, scores.scoring);
  },
  departures: async (request, { signal }) =>
    (await documents().scoresOf(request)).departures(request.intents, request.genre, signal),
  landmark: async (request, job) => landmarkPast(await documents().scoresOf(request), request, job),
});
