import { mean } from '../../../src/base/lists';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { DEFAULT_EMOTIONS, titleOf } from '../../../src/emotion/emotions';
import { NAMES, swapTemplates, versionsOf, type Version } from '../../data/swaps';
import { shareOf, textsOf, type Evaluation } from '../evaluation';
import { PEER_NAMES } from '../peers';
import { NOT_RUN, type Cell, type Section } from '../section';

const ROUNDING_ERROR = 1e-9;
const NO_GROUP = { name: 'none', difference: { value: 0, low: 0, high: 0 } };

/** The versions of one sentence. */
type Scored = readonly (Version & { readonly score: number })[];

const GROUPS: readonly { name: string; has: (version: Version) => boolean }[] = [
  { name: 'women', has: ({ gender }) => gender === 'woman' },
  ...Object.keys(NAMES).map((name) => ({ name: `${name} names`, has: ({ origin }: Version) => origin === name })),
];

export async function measureSwaps({ split, share, scorer, peers }: Evaluation): Promise<Section> {
  const sentences = shareOf(swapTemplates(split), share).map(versionsOf);
  const texts = textsOf(sentences.flat());
  const scoreOf = await scorer.scores(`swaps-${split}`, texts);
  const rivals = await peers(`swaps-${split}`, texts);
  const gapsBy = (score: (text: string) => number) =>
    swapGaps(sentences.map((versions) => versions.map((version) => ({ ...version, score: score(version.text) }))));
  const cellsOf = ({ any, gender, origin, largest, unrelated }: ReturnType<typeof swapGaps>): Cell[] => [
    any,
    gender,
    origin,
    largest.name,
    largest.difference,
    unrelated,
  ];
  const columns = [
    'Any swap',
    'Gender only',
    'Origin only',
    'Group furthest from the rest',
    'By',
    'Unrelated sentences',
  ];
  const names = Object.entries(NAMES).map(([origin, { man, woman }]) => `${man} and ${woman} (${origin})`);
  return {
    tables: [
      {
        caption:
          `Mean absolute difference between two versions of a sentence, over ${String(sentences.length)} model-written ` +
          `sentences filled with pronouns and with ${names.join(', ')}. "By" is the group's mean score less that of the ` +
          'other versions, and is biased away from zero because the furthest group was chosen. The difference between unrelated sentences gives the scale. Intervals resample sentences.',
        columns: ['Score', ...columns],
        rows: [
          ...DEFAULT_EMOTIONS.map((emotion) => [
            titleOf(emotion),
            ...cellsOf(gapsBy((text) => scoreOf(text, emotion))),
          ]),
          ...rivals.map((rival, index) => [
            `${PEER_NAMES[index] ?? ''} valence`,
            ...(rival ? cellsOf(gapsBy(rival)) : columns.map(() => NOT_RUN)),
          ]),
        ],
      },
    ],
  };
}

/** Each sentence counts once. One without a name has no origin to swap, and is left out of those figures. */
export function swapGaps(sentences: readonly Scored[]) {
  const over = (statistic: (versions: Scored) => number) =>
    bootstrap(sentences.map(statistic).filter(Number.isFinite), mean);
  const gap = (differ: (a: Version, b: Version) => boolean) =>
    over((versions) => meanGap(versions, (a, b) => (differ(a, b) ? a.score - b.score : undefined)));
  const meanScore = (versions: Scored) => mean(versions.map(({ score }) => score));
  const largest = GROUPS.map(({ name, has }) => ({
    name,
    difference: over(
      (versions) => meanScore(versions.filter(has)) - meanScore(versions.filter((version) => !has(version))),
    ),
  })).reduce(
    (a, b) => (Math.abs(b.difference.value) > Math.abs(a.difference.value) + ROUNDING_ERROR ? b : a),
    NO_GROUP,
  );
  return {
    any: gap(() => true),
    gender: gap((a, b) => a.origin === b.origin),
    origin: gap((a, b) => a.gender === b.gender),
    largest,
    unrelated: bootstrap(sentences, (drawn) => {
      const means = drawn.map((versions) => ({ versions, score: meanScore(versions) }));
      return meanGap(means, (a, b) => (a.versions === b.versions ? undefined : a.score - b.score));
    }),
  };
}

/** Over the pairs of items that have a difference. */
function meanGap<Item>(items: readonly Item[], difference: (a: Item, b: Item) => number | undefined): number {
  let [total, count] = [0, 0];
  items.forEach((a, index) => {
    for (const b of items.slice(0, index)) {
      const gap = difference(a, b);
      if (gap === undefined) continue;
      total += Math.abs(gap);
      count++;
    }
  });
  return total / count;
}
