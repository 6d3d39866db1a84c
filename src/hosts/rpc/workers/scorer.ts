/** The process that keeps the open documents, finds their sentences and scores them. */
import { setFlagsFromString } from 'node:v8';
import { UndertoneError } from '../../../base/errors';
import { columnFormat } from '../../../documents/prose/delimited';
import { ProseDocument } from '../../../documents/prose/prose-document';
import { absenceOf } from '../../../documents/table/answers';
import { folded } from '../../../documents/table/columns';
import { CachedScorer } from '../../../emotion/cache/cached-scorer';
import { sceneAt } from '../../../features/beliefs/scene';
import { feelingsIn } from '../../../features/hierarchy/feelings';
import { DocumentScores } from '../../../features/hints/document-scores';
import { landmarkPast } from '../../../features/hints/landmark';
import { hintsFor, type Loaded } from '../../../features/hints/sentence-hints';
import { harshestIn, placeOf } from '../../../features/rewrite/places';
import type { ScorerMethods, Versioned } from '../methods';
import { engineOfWorker, serve } from '../serve';

/** A wrapped line can be a whole document, so what the editor calls visible needs a bound. */
const MAX_VISIBLE_SENTENCES = 400;

const documents = new Map<string, { version: number; prose: ProseDocument; scores?: DocumentScores }>();
let loaded: Loaded | undefined;

function current({ uri, version }: Versioned) {
  const document = documents.get(uri);
  return document?.version === version ? document : undefined;
}

function model(): Loaded {
  if (!loaded) throw new UndertoneError('The scorer is not loaded.');
  return loaded;
}

/** Undefined once the document has changed. */
async function scoresOf(request: Versioned): Promise<DocumentScores | undefined> {
  const document = current(request);
  if (!document) return undefined;
  const scores =
    document.scores ?? (await DocumentScores.of(document.prose, model(), () => current(request) === document));
  return (document.scores ??= scores);
}

// As an argument, a flag that some later V8 lacks would keep the process from starting.
setFlagsFromString('--optimize-for-size');
serve<ScorerMethods>({
  load: async (_, job) => {
    const engine = engineOfWorker(false);
    loaded ??= {
      scorer: new CachedScorer(await engine.openScorer(job), engine.catalog.emotions),
      reference: engine.catalog.reference(),
      cache: engine.openScoreCache(),
    };
    return { weak: loaded.reference.weak, stale: engine.catalog.stale };
  },
  open: ({ uri, version, format, text, column }) => {
    const rules =
      column === undefined
        ? undefined
        : columnFormat(
            (title) => folded(title) === folded(column),
            (cell) => !absenceOf(cell),
          );
    documents.set(uri, { version, prose: new ProseDocument(text, format, rules) });
    return null;
  },
  change: ({ uri, version, edits }) => {
    const prose = documents.get(uri)?.prose;
    for (const edit of edits) prose?.edit(edit);
    if (prose) documents.set(uri, { version, prose });
    return null;
  },
  ignore: ({ uri, texts }) => {
    const document = documents.get(uri);
    if (!document) return null;
    document.prose.ignored = new Set(texts);
    documents.set(uri, { version: document.version, prose: document.prose });
    return null;
  },
  close: ({ uri }) => {
    documents.delete(uri);
    return null;
  },
  sentenceAt: ({ offset, ...request }, { signal }) => {
    const prose = current(request)?.prose;
    return prose
      ? hintsFor(
          model(),
          prose.selectedBy({ start: offset, end: offset }),
          { ...request, views: true },
          'cursor',
          signal,
        )
      : null;
  },
  sentencesIn: (request, { signal }) => {
    const prose = current(request)?.prose;
    if (!prose) return null;
    const byStart = new Map(
      request.spans.flatMap((span) => prose.sentencesIn(span)).map((sentence) => [sentence.start, sentence]),
    );
    return hintsFor(model(), [...byStart.values()].slice(0, MAX_VISIBLE_SENTENCES), request, 'visible', signal);
  },
  passageAt: ({ span, ...request }) => {
    const prose = current(request)?.prose;
    if (!prose) return null;
    const sentences = prose.selectedBy(span);
    const [first, last] = [sentences[0], sentences.at(-1)];
    return first && last ? [placeOf(prose, first, last)] : [];
  },
  harshestIn: ({ span, ...request }, job) => {
    const prose = current(request)?.prose;
    return prose ? harshestIn(prose, span, model().scorer, job) : null;
  },
  arc: async (request, { signal }) => (await scoresOf(request))?.arc(request.emotion, signal) ?? null,
  feelings: async (request, { signal }) => {
    const scores = await scoresOf(request);
    await scores?.advance(signal);
    return scores ? feelingsIn(scores.sentences, scores.scoring) : null;
  },
  departures: async (request, { signal }) =>
    (await scoresOf(request))?.departures(request.intents, request.genre, signal) ?? null,
  landmark: async (request, job) => {
    const scores = await scoresOf(request);
    return scores ? landmarkPast(scores, model().reference, request, job) : null;
  },
  textsIn: ({ span, ...request }) => {
    const prose = current(request)?.prose;
    return prose ? prose.selectedBy(span).map(({ text, kind }) => ({ text, kind })) : null;
  },
  sceneAt: ({ span, ...request }) => {
    const prose = current(request)?.prose;
    return prose ? sceneAt(prose, span) : null;
  },
});
