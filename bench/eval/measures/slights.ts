import { groupBy, itemAt } from '../../../src/base/lists';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import type { Featured } from '../../../src/emotion';
import { isHarsh, MIN_CHANCE } from '../../../src/features/rewrite/slights';
import { slightRows } from '../../data/rewrites';
import { shareOf, textsOf, type Evaluation } from '../evaluation';
import { percent, type Cell, type Section } from '../section';

/** VADER's authors call a text negative from here down. */
const VADER_NEGATIVE = -0.05;
/** The best threshold for `harshness` by itself, on the dev data. */
const MIN_HARSHNESS = 0.12;
/** Shown on the dev data, to choose among. */
const CHANCES = [0.25, 0.3, 0.35, 0.4, MIN_CHANCE, 0.45, 0.5];

type Finder = (row: Featured & { readonly text: string; readonly isSlight: boolean }) => boolean;

export async function measureSlights({ split, share, engine, peers }: Evaluation): Promise<Section> {
  const labelled = slightRows(split);
  const read = await (await engine.openScorer()).features(textsOf(labelled), {});
  const all = labelled.map((row, at) => ({ ...row, ...itemAt(read, at) }));
  const mails = shareOf([...groupBy(all, ({ mail }) => mail).values()], share);
  const sentences = mails.flat();
  const [vader = () => NaN] = await peers(`slights-${split}`, []);
  const finders: [string, Finder][] = [
    ...(split === 'dev' ? CHANCES : [MIN_CHANCE]).map((chance): [string, Finder] => [
      split === 'dev' ? `Tone Down, from a chance of ${String(chance)}` : 'Tone Down',
      (row) => isHarsh(row.text, row, chance),
    ]),
    [`Harshness alone, from ${String(MIN_HARSHNESS)}`, ({ scores }) => (scores.harshness ?? 0) >= MIN_HARSHNESS],
    ['Negative by VADER', ({ text }) => vader(text) <= VADER_NEGATIVE],
    ['Every sentence', () => true],
  ];
  const isSlight: Finder = (row) => row.isSlight;
  const rateOf = (among: Finder, counts: Finder) =>
    percent(
      bootstrap(mails, (some) => {
        const rows = some.flat().filter(among);
        return rows.filter(counts).length / Math.max(1, rows.length);
      }),
    );
  const rows = finders.map(([name, finds]): Cell[] => [
    name,
    sentences.filter(finds).length,
    rateOf(isSlight, finds),
    rateOf(finds, isSlight),
  ]);
  const caption =
    `${String(sentences.length)} sentences of ${String(mails.length)} work mails, model-written and model-labelled, ` +
    `of which ${String(sentences.filter(isSlight).length)} are slights. Intervals resample mails.`;
  return { tables: [{ caption, columns: ['Finder', 'Findings', 'Slights found', 'Findings that are slights'], rows }] };
}
