/** Learns an emotion from examples, on the frozen scorer. */
import { highest, itemAt, lastOf, quantilesOf, seededRandom, sum, wordsOf, type Job, type Random } from '../../base';
import { measureFor } from '../../base/statistics/agreement';
import { bootstrap } from '../../base/statistics/bootstrap';
import { answerOf } from '../../documents/table/answers';
import {
  applied,
  EMOTIONS,
  GENRES,
  shareOf,
  type Corpus,
  type Emotion,
  type Example,
  type Featured,
  type FeatureScorer,
  type Genre,
  type LearnedEmotion,
  type Linear,
  type Quality,
} from '../../emotion';
import { fitBands, type Ending } from './bands';
import { distinctExamples } from './examples';
import { fitScorer, type Labelled } from './fit-head';

export interface Learner extends Job {
  readonly scorer: FeatureScorer;
  readonly corpus: Corpus;
  /** Lets a cancellation arrive. */
  readonly pause: () => Promise<void>;
}

interface ReadExample extends Labelled {
  readonly scores: ReadonlyMap<Emotion, number>;
}

const FOLDS = 5;
const ORDINARY_SENTENCES = 400;
const OWN_SENTENCES_FOR_BANDS = 600;
/** Of a sentence's prefixes. Neighbours tell little apart, and all of them would take 300 MB. */
const KEPT_SHARE = 0.4;
const TEXTS_PER_TURN = 200;
const PERCENTILES = Array.from({ length: 101 }, (_, percent) => percent / 100);

export async function learn(
  given: readonly Example[],
  learner: Learner,
): Promise<Omit<LearnedEmotion, 'name' | 'readerHash'>> {
  const examples = distinctExamples(given);
  const { corpus } = learner;
  const random = seededRandom(0);
  const sentences = examples.map(({ text }) => answerOf(text, 'english').sentences.map((sentence) => sentence.text));
  const asIs = (read: Featured) => read;
  const own = await readAll(learner, 'Reading the examples', sentences.flat(), false, asIs);
  const labels = examples.map(({ label }) => label);
  const [least, most] = [Math.min(...labels), Math.max(...labels)];
  let next = 0;
  const read = sentences.map((texts, index) => ({
    ...blend(texts, own.slice(next, (next += texts.length))),
    target: (itemAt(labels, index) - least) / (most - least),
  }));
  const texts = corpus.map(({ text }) => text);
  const ordinary = await readAll(
    learner,
    'Reading ordinary text',
    texts.slice(0, ORDINARY_SENTENCES),
    false,
    ({ features }) => lastOf(features),
  );
  const quality = await crossValidate(read, ordinary, random, learner);
  const logit = fitScorer(read, ordinary);

  const some = highest(sentences.flat(), OWN_SENTENCES_FOR_BANDS, random);
  const endings = await readAll(learner, 'Fitting the bands', [...texts, ...some], true, (each) =>
    endingsOf(each, logit, random),
  );
  const part = (isHeldOut: boolean) =>
    endings.filter((_, index) => (index % FOLDS === 0) === isHeldOut).flatMap(({ kept }) => kept);
  const percentilesOf = (genre: Genre) => {
    // The corpus has no reviews, so those are compared with all of it.
    const isKnown = corpus.some((each) => each.genre === genre);
    const scores = corpus.flatMap((each, index) =>
      isKnown && each.genre !== genre ? [] : shareOf(itemAt(endings, index).outcome),
    );
    return [genre, quantilesOf(scores, PERCENTILES)];
  };
  return {
    quality,
    examples,
    head: { logit, ...fitBands(part(false), part(true), random) },
    percentiles: Object.fromEntries(GENRES.map(percentilesOf)) as Record<Genre, number[]>,
  };
}

async function readAll<Kept>(
  { scorer, signal, onProgress }: Learner,
  activity: string,
  texts: readonly string[],
  prefixes: boolean,
  keep: (read: Featured) => Kept,
): Promise<Kept[]> {
  const kept: Kept[] = [];
  while (kept.length < texts.length) {
    onProgress?.({ activity, done: kept.length, total: texts.length, unit: 'steps' });
    kept.push(
      ...(await scorer.features(texts.slice(kept.length, kept.length + TEXTS_PER_TURN), { prefixes, signal })).map(
        keep,
      ),
    );
  }
  return kept;
}

/** An example's sentences count by their length, as a row's do. */
function blend(texts: readonly string[], read: readonly Featured[]): Omit<ReadExample, 'target'> {
  const lengths = texts.map((text) => wordsOf(text).length);
  const total = sum(lengths);
  const meanOf = (valueOf: (each: Featured) => number | undefined) =>
    read.reduce((mean, each, index) => mean + ((valueOf(each) ?? 0) * itemAt(lengths, index)) / total, 0);
  return {
    features: lastOf(itemAt(read, 0).features).map((_, at) => meanOf(({ features }) => lastOf(features)[at])),
    scores: new Map(EMOTIONS.map((emotion) => [emotion, meanOf(({ scores }) => scores[emotion])])),
  };
}

function endingsOf({ features }: Featured, logit: Linear, random: Random): { outcome: number; kept: Ending[] } {
  const outcome = applied(logit, lastOf(features));
  return { outcome, kept: features.filter(() => random() < KEPT_SHARE).map((each) => ({ features: each, outcome })) };
}

/** Each example is scored by a fit that has not seen it. */
async function crossValidate(
  examples: readonly ReadExample[],
  ordinary: readonly Float32Array[],
  random: Random,
  { signal, onProgress, pause }: Learner,
): Promise<Quality> {
  // Dealt out in the order of their labels, so that each fold has its share of each.
  const dealt = highest(examples, Infinity, random).sort((a, b) => a.target - b.target);
  const scored: { code: number; score: number }[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    onProgress?.({ activity: 'Cross-validating', done: fold, total: FOLDS, unit: 'steps' });
    await pause();
    signal?.throwIfAborted();
    const weights = fitScorer(
      dealt.filter((_, index) => index % FOLDS !== fold),
      ordinary,
    );
    for (const { features, target } of dealt.filter((_, index) => index % FOLDS === fold))
      scored.push({ code: target, score: applied(weights, features) });
  }
  const { measure, of } = measureFor(scored.map(({ code }) => code));
  const rivals = EMOTIONS.flatMap((emotion) =>
    [1, -1].map((sign) => ({
      emotion,
      value: of(examples.map(({ target, scores }) => ({ code: target, score: sign * (scores.get(emotion) ?? 0) }))),
    })),
  );
  return {
    measure,
    examples: examples.length,
    ...bootstrap(scored, of),
    baseline: itemAt(
      highest(rivals, 1, ({ value }) => value || 0),
      0,
    ),
  };
}
