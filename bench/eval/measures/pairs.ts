import { groupBy, mean } from '../../../src/base/lists';
import { seededRandom } from '../../../src/base/random';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { boundsOf, type Emotion } from '../../../src/emotion/emotions';
import { contrastPairs, type ContrastPair } from '../../data/labelled';
import { shareOf, type Evaluation } from '../evaluation';
import { PEER_NAMES } from '../peers';
import { NOT_RUN, percent, type Cell, type Section } from '../section';

const MIN_GAP = 0.05;
const MAX_LEADING_BUT_GAP = 0.15;
const CHANCE_SEED = 1;

type ScoreOf = (text: string, emotion: Emotion) => number;

type Test = (pair: ContrastPair, scoreOf: ScoreOf) => boolean;

/** What one sentence of a pair should score by itself. */
const ABSOLUTE: readonly { kind: string; rule: string; emotion: Emotion; test: Test }[] = [
  { kind: 'sarcasm', rule: 'joy under 0.5', emotion: 'joy', test: ({ lower }, of) => of(lower, 'joy') < 0.5 },
  {
    kind: 'polite',
    rule: 'valence at most 0.1',
    emotion: 'valence',
    test: ({ lower }, of) => of(lower, 'valence') <= 0.1,
  },
  {
    kind: 'absence',
    rule: 'valence at least −0.1',
    emotion: 'valence',
    test: ({ higher }, of) => of(higher, 'valence') >= -0.1,
  },
  {
    kind: 'but',
    rule: 'a bad last clause ends negative',
    emotion: 'valence',
    test: ({ lower }, of) => of(lower, 'valence') < 0,
  },
];

export const passes: Test = ({ kind, emotion, higher, lower }, scoreOf) => {
  const [high, low] = [scoreOf(higher, emotion), scoreOf(lower, emotion)];
  if (kind !== 'leading-but') return high - low >= MIN_GAP;
  return high < 0 && low < 0 && Math.abs(high - low) <= MAX_LEADING_BUT_GAP;
};

export async function measurePairs({ split, share, scorer, peers }: Evaluation): Promise<Section> {
  const pairs = shareOf(contrastPairs(split), share);
  const onValence = pairs.filter(({ emotion }) => emotion === 'valence');
  const textsIn = (some: ContrastPair[]) => some.flatMap(({ higher, lower }) => [higher, lower]);
  const scoreOf = await scorer.scores(`pairs-${split}`, textsIn(pairs));
  const rivals = await peers(`pairs-${split}`, textsIn(onValence));
  const random = seededRandom(CHANCE_SEED);
  const draws = new Map(textsIn(pairs).map((text) => [text, random()]));
  const byChance: ScoreOf = (text, emotion) => {
    const { min, max } = boundsOf(emotion);
    return min + (max - min) * (draws.get(text) ?? NaN);
  };

  const rate = (some: ContrastPair[], test: Test, by: ScoreOf) =>
    percent(
      bootstrap(
        some.map((pair) => Number(test(pair, by))),
        mean,
      ),
    );
  const peerRates = (some: ContrastPair[], test: Test) =>
    rivals.map((rival) => (rival ? rate(some, test, rival) : NOT_RUN));
  const byKind = (some: ContrastPair[], row: (name: string, some: ContrastPair[]) => Cell[]) =>
    [...groupBy(some, ({ kind }) => kind)].map(([kind, group]) => row(kind, group));
  const scorerRow = (name: string, some: ContrastPair[]) => [
    name,
    some.length,
    rate(some, passes, scoreOf),
    rate(some, passes, byChance),
  ];
  const peerRow = (name: string, some: ContrastPair[]) => [
    name,
    some.length,
    rate(some, passes, scoreOf),
    ...peerRates(some, passes),
  ];
  return {
    tables: [
      {
        caption:
          `Model-written contrast pairs. A pair passes when the right sentence is higher by at least ${String(MIN_GAP)}; ` +
          `a leading-but pair passes when both are negative and within ${String(MAX_LEADING_BUT_GAP)}. ` +
          'Where every pair passes, or none does, resampling gives an interval of no width.',
        columns: ['Kind', 'Pairs', 'Scorer', 'Random scores'],
        rows: [...byKind(pairs, scorerRow), scorerRow('all', pairs)],
      },
      {
        caption: 'The pairs about valence, which VADER and DistilBERT can also score.',
        columns: ['Kind', 'Pairs', 'Scorer', ...PEER_NAMES],
        rows: [...byKind(onValence, peerRow), peerRow('all', onValence)],
      },
      {
        caption: 'The hard sentence of each pair, judged by itself and not against its partner.',
        columns: ['Kind', 'Passes when', 'Sentences', 'Scorer', ...PEER_NAMES, 'Random scores'],
        rows: ABSOLUTE.map(({ kind, rule, emotion, test }) => {
          const some = onValence.filter((pair) => pair.kind === kind);
          const others = emotion === 'valence' ? peerRates(some, test) : PEER_NAMES.map(() => `has no ${emotion}`);
          return [kind, rule, some.length, rate(some, test, scoreOf), ...others, rate(some, test, byChance)];
        }),
      },
    ],
  };
}
