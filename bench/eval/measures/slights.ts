import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { CONTEXT_SENTENCES, type Passage } from '../../../src/emotion/passage';
import { MIN_HARSHNESS } from '../../../src/features/rewrite/harshness';
import { readTsv, ROOT } from '../../data/files';
import type { HeldOut } from '../../data/labelled';
import { shareOf, type Evaluation } from '../evaluation';
import { percent, type Cell, type Section } from '../section';

/** VADER's authors call a text negative from here down. */
const VADER_NEGATIVE = -0.05;
/** Shown on the dev data, to choose among. */
const THRESHOLDS = [0.08, 0.1, 0.12, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5];

interface Row extends Passage {
  readonly isSlight: boolean;
}

type Finder = (row: Row) => boolean;

function mailsOf(split: HeldOut): Row[][] {
  const mails = new Map<string, Row[]>();
  const rows = readTsv(ROOT, 'bench', 'data', 'rewrites', `slights-${split}.tsv`).slice(1);
  for (const [mail = '', slight, text = ''] of rows) {
    const earlier = mails.get(mail) ?? [];
    const context = earlier.slice(-CONTEXT_SENTENCES).map((row) => row.text);
    mails.set(mail, [...earlier, { context, text, isSlight: slight === '1' }]);
  }
  return [...mails.values()];
}

export async function measureSlights({ split, share, scorer, peers }: Evaluation): Promise<Section> {
  const mails = shareOf(mailsOf(split), share);
  const sentences = mails.flat();
  const scoreOf = await scorer.scores(`slights-${split}`, [...sentences, ...sentences.map(({ text }) => text)]);
  const [vader = () => NaN] = await peers(`slights-${split}`, []);
  const from = (threshold: number): [string, Finder][] => [
    [`Harshness from ${String(threshold)}, in context`, (row) => scoreOf(row, 'harshness') >= threshold],
    [`Harshness from ${String(threshold)}, alone`, ({ text }) => scoreOf(text, 'harshness') >= threshold],
  ];
  const finders: [string, Finder][] = [
    ...(split === 'dev' ? THRESHOLDS : [MIN_HARSHNESS]).flatMap(from),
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
