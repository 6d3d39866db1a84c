import { stemsIn } from '../../../src/base/lexicon';
import { itemAt, mean } from '../../../src/base/lists';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { applied } from '../../../src/emotion/learned';
import { headProbe } from '../../../src/features/beliefs/probes';
import { descend } from '../../../src/features/learning/descent';
import { probeRowsOf, type ProbeRow } from '../../data/bigtom';
import { shareOf } from '../evaluation';
import { percent, type Cell, type Section } from '../section';
import type { BeliefEvaluation } from './evaluation';
import { paperInquiry } from './paper';

const LABELS = {
  oracle: ({ oracle }: Pick<ProbeRow, 'oracle'>) => Number(oracle),
  protagonist: ({ protagonist }: Pick<ProbeRow, 'protagonist'>) => Number(protagonist),
  joint: (row: Pick<ProbeRow, 'oracle' | 'protagonist'>) => 2 * Number(row.oracle) + Number(row.protagonist),
};
const NAMES = Object.keys(LABELS) as (keyof typeof LABELS)[];

type Guesser = (row: ProbeRow) => Pick<ProbeRow, 'oracle' | 'protagonist'>;

/** A regression on whatever `featuresOf` counts. */
function fitted(train: readonly ProbeRow[], featuresOf: (row: ProbeRow) => number[], label: (row: ProbeRow) => number) {
  const slopeOf = (value: number, at: number) => 1 / (1 + Math.exp(-value)) - label(itemAt(train, at));
  const rows = train.map((row) => Float32Array.from(featuresOf(row)));
  const weights = descend(rows, slopeOf, { steps: 300, rate: 0.1, penalty: 0.003 });
  return (row: ProbeRow) => applied(weights, Float32Array.from(featuresOf(row))) > 0;
}

/** Neither has a language model. */
function baselinesFrom(train: readonly ProbeRow[]): Record<string, Guesser> {
  const vocabulary = [...new Set(train.flatMap(({ statement }) => [...stemsIn(statement)]))];
  const bag = ({ statement }: ProbeRow) => {
    const own = stemsIn(statement);
    return vocabulary.map((stem) => Number(own.has(stem)));
  };
  const [oracle, protagonist] = [fitted(train, bag, LABELS.oracle), fitted(train, bag, LABELS.protagonist)];
  const overlaps = ({ story, statement }: ProbeRow) => {
    const [own, sentences] = [[...stemsIn(statement)], story.split(/(?<=\.) /)];
    return [sentences.slice(0, -2), sentences.slice(-2, -1)].map(
      (part) => mean(own.map((stem) => Number(stemsIn(part.join(' ')).has(stem)))) || 0,
    );
  };
  const isNew = fitted(train, (row) => [...overlaps(row), ...bag(row)], LABELS.oracle);
  return {
    "the statement's words": (row) => ({ oracle: oracle(row), protagonist: protagonist(row) }),
    'word overlap and "does not"': (row) => ({
      oracle: isNew(row),
      protagonist: isNew(row) !== /\b(?:does|did) not\b[^.]*\.$/.test(row.story),
    }),
  };
}

export async function measurePaperProbes({ data, split, share, writers }: BeliefEvaluation): Promise<Section> {
  const templates = shareOf(probeRowsOf(data, split), share);
  const accuracyOf = (isRight: (row: ProbeRow) => boolean) =>
    percent(
      bootstrap(
        templates.map((rows) => mean(rows.map(isRight).map(Number))),
        mean,
      ),
    );
  const trivial = new Map(
    Object.entries(baselinesFrom(probeRowsOf(data, 'train').flat())).map(([name, guess]) => [
      name,
      NAMES.map((label) => accuracyOf((row) => LABELS[label](guess(row)) === LABELS[label](row))),
    ]),
  );
  const rows: Cell[][] = [];
  for (const { inspector, probes } of writers) {
    const heads = new Map<ProbeRow, Float32Array[]>();
    for (const template of templates) {
      const answers = await inspector.inspect()(template.map((row) => paperInquiry(inspector.vocabulary, row)));
      for (const [at, row] of template.entries()) heads.set(row, itemAt(answers, at));
    }
    for (const [kind, title] of Object.entries({ best: 'best head', combined: '16 heads' })) {
      const figures = NAMES.map((label) => {
        const probe = headProbe(probes.tensors, `paper.${label}.${kind}`);
        return accuracyOf((row) => {
          const logits = probe(heads.get(row) ?? []);
          return logits.indexOf(Math.max(...logits)) === LABELS[label](row);
        });
      });
      rows.push([`\`${probes.size}\`, ${title}`, ...figures]);
    }
  }
  rows.push(...Array.from(trivial, ([name, figures]) => [`No model: ${name}`, ...figures]));
  const caption = `Accuracy on ${String(templates.length)} held-out templates, of four rows each. Chance is 50%, and 25% for the joint label.`;
  return {
    tables: [{ caption, columns: ['Probe', 'Oracle', 'Protagonist', 'Joint'], rows }],
  };
}
