import { groupBy } from '../../../src/base/lists';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { pearson, spearman, type Point } from '../../../src/base/statistics/correlation';
import { wordsOf } from '../../../src/base/words';
import { andersen, emoBank, labelledBooks, type Rated } from '../../data/labelled';
import { shareOf, textsOf, type Evaluation } from '../evaluation';
import { PEER_NAMES, type ValenceOf } from '../peers';
import { NOT_RUN, type Cell, type Figure, type Section } from '../section';

const TARGETS = { andersen: 0.7, valence: 0.8, arousal: 0.55 };

interface Predictors {
  readonly scorer: ValenceOf;
  readonly peers: readonly (ValenceOf | undefined)[];
}

interface Comparison {
  readonly name: string;
  readonly figure: Figure;
  readonly length: Figure;
  readonly cells: Cell[];
}

export async function measureValence(evaluation: Evaluation): Promise<Section> {
  const { data, split, share } = evaluation;
  const comparisons: Comparison[] = [];
  if (split === 'test') {
    const tales = shareOf(andersen(data), share);
    const { valence } = await predictorsOf(evaluation, 'andersen', tales);
    comparisons.push(compare('Andersen valence, Spearman', tales, valence, spearman, TARGETS.andersen));
  }
  const bank = shareOf(emoBank(data, split), share);
  const { valence, arousal } = await predictorsOf(evaluation, `emobank-${split}`, bank);
  const byArousal = bank.map(({ text, arousal }) => ({ text, valence: arousal }));
  const books = shareOf(labelledBooks(split), share);
  const onBooks = await predictorsOf(evaluation, `books-${split}`, books);
  comparisons.push(
    compare('EmoBank valence, Pearson', bank, valence, pearson, TARGETS.valence),
    compare('EmoBank arousal, Pearson', byArousal, arousal, pearson, TARGETS.arousal),
    compare('Model-labelled valence, Pearson', books, onBooks.valence, pearson),
  );
  const categories = [...groupBy(bank, ({ category }) => category)].sort(([a], [b]) => a.localeCompare(b, 'en'));
  const columns = ['Rows', 'Reader', ...PEER_NAMES, 'Lead over the better peer', 'Sentence length'];
  return {
    headlines: comparisons
      .filter(({ figure }) => figure.target)
      .map(({ name, figure, length }) => ({
        measure: name,
        figure,
        baseline: { name: 'sentence length', figure: length },
      })),
    tables: [
      {
        caption:
          'Correlation with the labels, each row scored whole. The peers have no arousal, so the size of their valence ' +
          "stands in. The lead's interval is from the same resamples for both models.",
        columns: ['Measure', ...columns],
        rows: comparisons.map(({ cells }) => cells),
      },
      {
        caption: 'EmoBank valence by category, Pearson.',
        columns: ['Category', ...columns],
        rows: categories.map(([name, rows]) => compare(name, rows, valence, pearson).cells),
      },
    ],
  };
}

async function predictorsOf(
  evaluation: Evaluation,
  set: string,
  rows: readonly Rated[],
): Promise<Record<'valence' | 'arousal', Predictors>> {
  const scoreOf = await evaluation.scorer.scores(set, textsOf(rows));
  const peers = await evaluation.peers(set, textsOf(rows));
  return {
    valence: { scorer: (text) => scoreOf(text, 'valence'), peers },
    arousal: {
      scorer: (text) => scoreOf(text, 'arousal'),
      peers: peers.map((peer) => peer && ((text) => Math.abs(peer(text)))),
    },
  };
}

function compare(
  name: string,
  rows: readonly Rated[],
  predictors: Predictors,
  correlate: (points: readonly Point[]) => number,
  atLeast?: number,
): Comparison {
  const judge = (predict: ValenceOf) => {
    const points = rows.map(({ text, valence }): Point => [predict(text), valence]);
    return { points, estimate: bootstrap(points, correlate) };
  };
  const scorer = judge(predictors.scorer);
  const peers = predictors.peers.map((peer) => peer && judge(peer));
  const length = judge((text) => wordsOf(text).length).estimate;
  const ran = peers.filter((peer) => peer !== undefined);
  const [better] = ran.length < peers.length ? [] : ran.sort((a, b) => b.estimate.value - a.estimate.value);
  const among = (points: Point[], drawn: readonly number[]) => correlate(drawn.map((row) => points[row] ?? [NaN, NaN]));
  const lead =
    better && bootstrap([...rows.keys()], (drawn) => among(scorer.points, drawn) - among(better.points, drawn));
  const figure = { ...scorer.estimate, target: atLeast === undefined ? undefined : { atLeast } };
  const cells = [name, rows.length, figure, ...peers.map((peer) => peer?.estimate ?? NOT_RUN), lead ?? NOT_RUN, length];
  return { name, figure, length, cells };
}
