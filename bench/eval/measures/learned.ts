import { setImmediate } from 'node:timers/promises';
import { groupBy, itemAt, lastOf, quantilesOf, sum } from '../../../src/base/lists';
import { areaUnderCurve } from '../../../src/base/statistics/agreement';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { wordsOf } from '../../../src/base/words';
import { answerOf } from '../../../src/documents/table/answers';
import { applied, learnedQuantiles, shareOf as chanceOf, type LearnedEmotion } from '../../../src/emotion/learned';
import { LEVELS } from '../../../src/emotion/quantiles';
import type { FeatureScorer } from '../../../src/emotion/scorer';
import { learn } from '../../../src/features/learning/learn';
import { corpus, sample } from '../../data/corpora';
import { situations, type Situation } from '../../data/situations';
import { countOf, shareOf, type Evaluation } from '../evaluation';
import { columnSums } from '../metrics/column-sums';
import { coverageErrors, pinballSaving, TALLY_LENGTH, tallyOf, type Forecast } from '../metrics/coverage';
import { resample } from '../metrics/resample';
import { percent, type Cell, type Section } from '../section';

/** None has a head. The method's settings were chosen on other emotions than are tested. */
const EMOTIONS = { dev: ['guilty', 'confident', 'trusting'], test: ['nostalgic', 'lonely', 'jealous'] };
const EXAMPLES = 300;
const BOOK_SENTENCES = 1000;
const TEXTS_PER_TURN = 200;

type Fit = Omit<LearnedEmotion, 'name' | 'readerHash'>;

/** One sentence as one learned emotion reads it. */
interface Read {
  readonly score: number;
  /** The score of the nearest built-in emotion. */
  readonly rival: number;
  readonly forecasts: readonly Forecast[];
}

export async function measureLearned({ data, split, share, engine }: Evaluation): Promise<Section> {
  const all = situations(data).filter(({ text }) => !answerOf(text, 'english').skipped);
  const tested = shareOf(
    all.filter(({ isHeldOut }) => isHeldOut),
    share,
  );
  const sentences = tested.map(({ text }) => answerOf(text, 'english').sentences.map((each) => each.text));
  const books = corpus(data, 'fiction', split, countOf(BOOK_SENTENCES, share)).map(({ text }) => text);
  const scorer = await engine.openScorer();
  const fits: Fit[] = [];
  for (const emotion of EMOTIONS[split]) {
    console.error(`Learning ${emotion}`);
    fits.push(
      await learn(examplesOf(emotion, all, tested), { scorer, corpus: engine.files.corpus(), pause: setImmediate }),
    );
  }
  const read = await readAll(scorer, [...sentences.flat(), ...books], fits).finally(() => scorer.close());

  const rows = EMOTIONS[split].map((emotion, at): Cell[] => {
    const [fit, of] = [itemAt(fits, at), (text: string) => itemAt(read.get(text) ?? [], at)];
    const areaBy = (valueOf: (each: Read) => number) =>
      bootstrap(
        sentences.map((texts, index) => ({
          score:
            sum(texts.map((text) => valueOf(of(text)) * wordsOf(text).length)) /
            sum(texts.map((text) => wordsOf(text).length)),
          present: itemAt(tested, index).emotion === emotion,
        })),
        areaUnderCurve,
      );
    const area = areaBy(({ score }) => score);
    const sign = Math.sign(areaBy(({ rival }) => rival).value - 0.5);
    const rival = areaBy((each) => sign * each.rival);
    const constants = quantilesOf(fit.percentiles.reviews, LEVELS);
    const own = bandFigures(
      sentences.map((texts) => texts.flatMap((text) => of(text).forecasts)),
      constants,
    );
    const inBooks = bandFigures(
      books.map((text) => of(text).forecasts),
      constants,
    );
    const name = fit.quality.baseline.emotion;
    const present = tested.filter((each) => each.emotion === emotion).length;
    return [
      emotion,
      present,
      fit.quality.value.toFixed(3),
      area,
      name,
      rival,
      own.error,
      own.constants,
      own.saving,
      inBooks.error,
    ];
  });
  const caption =
    `Each is learned from ${String(EXAMPLES)} situations, half of them with the emotion, and tested on the ` +
    `${tested.length.toLocaleString('en')} of held-out dialogues. Coverage is at every word but a sentence's last, there and ` +
    `in ${books.length.toLocaleString('en')} sentences of unseen books. The constants are the quantiles of the shipped corpus's scores.`;
  const columns = [
    'Emotion',
    'Test rows with it',
    'Cross-validated AUC',
    'AUC',
    'Nearest built-in',
    'Its AUC',
    'Worst coverage error',
    'Of constants',
    'Pinball loss saved',
    'Coverage error in books',
  ];
  return { tables: [{ caption, columns, rows }] };
}

/** One situation can open several dialogues, so any that is tested is left out by its text too. */
function examplesOf(emotion: string, all: readonly Situation[], tested: readonly Situation[]) {
  const taken = new Set(tested.map(({ text }) => text));
  const free = all.filter(({ isHeldOut, text }) => !isHeldOut && !taken.has(text));
  return [...groupBy(free, (each) => Number(each.emotion === emotion))].flatMap(([label, own]) =>
    sample(own, EXAMPLES / 2).map(({ text }) => ({ text, label })),
  );
}

async function readAll(scorer: FeatureScorer, texts: readonly string[], fits: readonly Fit[]) {
  const read = new Map<string, Read[]>();
  for (let done = 0; done < texts.length; done += TEXTS_PER_TURN) {
    const some = texts.slice(done, done + TEXTS_PER_TURN);
    for (const [index, { features, scores }] of (await scorer.features(some, { prefixes: true })).entries())
      read.set(
        itemAt(some, index),
        fits.map(({ head, quality }) => {
          const score = chanceOf(applied(head.logit, lastOf(features)));
          const forecasts = features
            .slice(0, -1)
            .map((each) => ({ quantiles: learnedQuantiles(head, each), outcome: score }));
          return { score, rival: scores[quality.baseline.emotion] ?? NaN, forecasts };
        }),
      );
  }
  return read;
}

/** Intervals resample the units. */
function bandFigures(units: readonly (readonly Forecast[])[], quantiles: readonly number[]) {
  const tallies = units.map((forecasts) =>
    Float64Array.of(...tallyOf(forecasts), ...tallyOf(forecasts.map(({ outcome }) => ({ quantiles, outcome })))),
  );
  const { estimate, worst } = resample(tallies, columnSums);
  return {
    error: worst((both) => coverageErrors(both)),
    constants: worst((both) => coverageErrors(both.subarray(TALLY_LENGTH))),
    saving: percent(estimate((both) => pinballSaving(both, both.subarray(TALLY_LENGTH)))),
  };
}
