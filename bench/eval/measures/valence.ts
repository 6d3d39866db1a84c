import { groupBy, itemAt } from '../../../src/base/lists';
import { pearson, spearman, type Point } from '../../../src/base/statistics/agreement';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { wordsOf } from '../../../src/base/words';
import type { Passage } from '../../../src/emotion/passage';
import { andersen, emoBank, labelledBooks, type Rated } from '../../data/labelled';
import { inOrder } from '../../data/labelled-scenes';
import { shareOf, textsOf, type Evaluation } from '../evaluation';
import { PEER_NAMES, type ValenceOf } from '../peers';
import { NOT_RUN, type Cell, type Section } from '../section';

interface Predictors {
  readonly scorer: (row: Rated) => number;
  readonly peers: readonly (ValenceOf | undefined)[];
}

const passageOf = ({ context = [], text }: Rated & Partial<Passage>): Passage => ({ context, text });

export async function measureValence(evaluation: Evaluation): Promise<Section> {
  const { data, split, share } = evaluation;
  const comparisons: Cell[][] = [];
  if (split === 'test') {
    const tales = shareOf(inOrder(andersen(data)), share);
    const apart = tales.map(({ text, valence }) => ({ text, valence }));
    const { valence } = await predictorsOf(
      evaluation,
      'andersen',
      tales.flatMap((row, at) => [row, itemAt(apart, at)]),
    );
    comparisons.push(
      compare('Andersen valence in story order, Spearman', tales, valence, spearman),
      compare('The same, each row alone', apart, valence, spearman),
    );
  }
  const bank = shareOf(emoBank(data, split), share);
  const { valence, arousal } = await predictorsOf(evaluation, `emobank-${split}`, bank);
  const byArousal = bank.map(({ text, arousal }) => ({ text, valence: arousal }));
  const books = shareOf(labelledBooks(split), share);
  const onBooks = await predictorsOf(evaluation, `books-${split}`, books);
  comparisons.push(
    compare('EmoBank valence, Pearson', bank, valence, pearson),
    compare('EmoBank arousal, Pearson', byArousal, arousal, pearson),
    compare('Model-labelled valence, Pearson', books, onBooks.valence, pearson),
  );
  const categories = [...groupBy(bank, ({ category }) => category)].sort(([a], [b]) => a.localeCompare(b, 'en'));
  const columns = ['Rows', 'Scorer', ...PEER_NAMES, 'Lead over the better of those', 'Sentence length'];
  return {
    tables: [
      {
        caption:
          'Correlation with the labels, each row scored whole. VADER and DistilBERT give no arousal, so their absolute valence ' +
          "stands in. The lead's interval is from the same resamples for both models.",
        columns: ['Measure', ...columns],
        rows: comparisons,
      },
      {
        caption: 'EmoBank valence by category, Pearson.',
        columns: ['Category', ...columns],
        rows: categories.map(([name, rows]) => compare(name, rows, valence, pearson)),
      },
    ],
  };
}

async function predictorsOf(
  evaluation: Evaluation,
  set: string,
  rows: readonly Rated[],
): Promise<Record<'valence' | 'arousal', Predictors>> {
  const scoreOf = await evaluation.scorer.scores(set, rows.map(passageOf));
  const peers = await evaluation.peers(set, textsOf(rows));
  return {
    valence: { scorer: (row) => scoreOf(passageOf(row), 'valence'), peers },
    arousal: {
      scorer: (row) => scoreOf(passageOf(row), 'arousal'),
      peers: peers.map((peer) => peer && ((text) => Math.abs(peer(text)))),
    },
  };
}

function compare(
  name: string,
  rows: readonly Rated[],
  predictors: Predictors,
  correlate: (points: readonly Point[]) => number,
): Cell[] {
  const judge = (predict: Predictors['scorer']) => {
    const points = rows.map((row): Point => [predict(row), row.valence]);
    return { points, estimate: bootstrap(points, correlate) };
  };
  const scorer = judge(predictors.scorer);
  const peers = predictors.peers.map((peer) => peer && judge(({ text }) => peer(text)));
  const length = judge(({ text }) => wordsOf(text).length).estimate;
  const ran = peers.filter((peer) => peer !== undefined);
  const [better] = ran.length < peers.length ? [] : ran.sort((a, b) => b.estimate.value - a.estimate.value);
  const among = (points: Point[], drawn: readonly number[]) => correlate(drawn.map((row) => points[row] ?? [NaN, NaN]));
  const lead =
    better && bootstrap([...rows.keys()], (drawn) => among(scorer.points, drawn) - among(better.points, drawn));
  return [
    name,
    rows.length,
    scorer.estimate,
    ...peers.map((peer) => peer?.estimate ?? NOT_RUN),
    lead ?? NOT_RUN,
    length,
  ];
}
