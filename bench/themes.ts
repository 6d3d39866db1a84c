/**
 * How well themes are matched and found: `npx tsx bench/themes.ts --data DATA [codebooks] [found]`. The matcher was tuned
 * on CEBaB's training split and on `data/themes`. CEBaB's development split and OATS' hotel reviews are for testing only.
 */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { drawIndex, groupBy, highest, itemAt, mean, seededRandom } from '../src/base';
import { openTableBytes } from '../src/documents/table/open-table';
import { TableAnalysis, ThemeCoder } from '../src/features/tables/service';
import { isComplaint, isPraise, themesIn, type Codebook, type ScoredRow } from '../src/features/tables/types';
import { ModelProvider } from '../src/models/provider';
import { jsonLine } from '../src/presentation/export/lines';
import { readCsv, readLines, readTsv, ROOT } from './data/files';
import { shippedEngine } from './engine';

const OWN = join(ROOT, 'bench', 'data', 'themes');
const SIGNS: Record<string, number | undefined> = { Negative: -1, unknown: 0, Positive: 1, '-': -1, '+': 1 };
const [DRAWS, GROUP_ROWS, PLANTED_SHARES] = [200, 150, [0.11, 0.45]];
const COMMONEST_CATEGORIES = 10;

/** A row's label for one theme, what it was given, and the sign of the whole answer's valence. */
interface Cell {
  readonly theme: string;
  readonly label: number;
  readonly given: number;
  readonly whole: number;
}

const { values, positionals } = parseArgs({
  options: { data: { type: 'string', default: '' } },
  allowPositionals: true,
});
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const rateOf = <Item>(items: readonly Item[], holds: (item: Item) => boolean) =>
  mean(items.map((item) => Number(holds(item))));
const signOf = (remark?: { scores: Record<string, number> }) =>
  remark ? Number(isPraise(remark)) - Number(isComplaint(remark)) : 0;
const codebookOf = (name: string): Codebook => readCsv<'theme' | 'description'>(OWN, `${name}-codebook.csv`);

async function coded(models: ModelProvider, texts: readonly string[], codebook?: Codebook) {
  const bytes = Buffer.from(texts.map((text) => jsonLine({ text })).join(''));
  const request = { column: 'text', emotions: ['valence'], seed: 0 };
  const plain = await TableAnalysis.of(await openTableBytes({ bytes, name: 'rows.jsonl' }), request);
  const coder = await ThemeCoder.of(await models.openEmbedder(), request.emotions, 10_000);
  const analysis = plain.withThemes(codebook ? { codebook, isFound: false } : await plain.findThemes(coder, {}));
  const rows: ScoredRow[] = [];
  for await (const chunk of analysis.score(await models.openScorer(), { coder, isSummed: true })) rows.push(...chunk);
  return { rows, themes: analysis.report(models.provenance()).themes?.parts[0]?.themes ?? [] };
}

async function cellsOf(
  models: ModelProvider,
  codebook: Codebook,
  answers: readonly { text: string; labelOf: (theme: string) => number | undefined }[],
): Promise<Cell[]> {
  const { rows } = await coded(
    models,
    answers.map(({ text }) => text),
    codebook,
  );
  return rows.flatMap(({ themes = [], scores }, at) =>
    themesIn(codebook).flatMap((theme) => {
      const label = itemAt(answers, at).labelOf(theme);
      const given = signOf(themes.find(({ name }) => name === theme));
      return label === undefined ? [] : { theme, label, given, whole: Math.sign(scores?.valence ?? 0) };
    }),
  );
}

function printAccuracy(name: string, cells: readonly Cell[]): void {
  const figures = (['given', 'whole'] as const).map((key) => {
    const found = rateOf(cells, (cell) => cell.label !== 0 && cell[key] === cell.label);
    const f1 = (2 * found) / (rateOf(cells, ({ label }) => label !== 0) + rateOf(cells, (cell) => cell[key] !== 0));
    return `${percent(rateOf(cells, (cell) => cell[key] === cell.label))} right, F1 ${f1.toFixed(2)}`;
  });
  console.log(`${name}, ${cells.length} cells: ${figures.join(". With the whole answer's sign for every theme: ")}.`);
}

/** The mean distance between the share who complain and the labels' share, in groups that are drawn to have one. */
function printGaps(cells: readonly Cell[]): void {
  const random = seededRandom(0);
  for (const [theme, own] of groupBy(cells, (cell) => cell.theme)) {
    const gapsIn = (groups: readonly (readonly Cell[])[]) =>
      (['given', 'whole'] as const)
        .map((key) =>
          groups.map((group) => rateOf(group, (cell) => cell[key] < 0) - rateOf(group, ({ label }) => label < 0)),
        )
        .map((gaps) => (100 * mean(gaps.map(Math.abs))).toFixed(1))
        .join(" (by the whole answer's sign ");
    const complaining = rateOf(own, ({ label }) => label < 0);
    const planted = PLANTED_SHARES.map((share) => {
      const weights = own.map(({ label }) => (label < 0 ? share / complaining : (1 - share) / (1 - complaining)));
      const draw = () => Array.from({ length: GROUP_ROWS }, () => itemAt(own, drawIndex(weights, random)));
      return `at ${percent(share)} ${gapsIn(Array.from({ length: DRAWS }, draw))})`;
    });
    console.log(`Complaints about ${theme}, points off: in all ${gapsIn([own])}), ${planted.join(', ')}.`);
  }
}

async function measureCodebooks(models: ModelProvider): Promise<void> {
  const reviews = readCsv(values.data, 'cebab', 'dev.csv').map((row) => ({
    text: row.description ?? '',
    labelOf: (theme: string) => SIGNS[row[`${theme}_aspect_majority`] ?? ''],
  }));
  const cells = await cellsOf(models, codebookOf('restaurants'), reviews);
  printAccuracy('CEBaB', cells);
  printGaps(cells);
  for (const name of ['staff', 'tickets', 'library']) {
    const answers = readTsv(OWN, `${name}.tsv`)
      .slice(1)
      .map(([labels = '', text = '']) => ({
        text,
        labelOf: (theme: string) => SIGNS[new RegExp(`${theme}([+-])`).exec(labels)?.[1] ?? 'unknown'],
      }));
    printAccuracy(name, await cellsOf(models, codebookOf(name), answers));
  }
}

/** A category has a theme if one holds a third of its sentences, and is twice as common there as in the others. */
async function measureFound(models: ModelProvider): Promise<void> {
  const sentences = ['dev', 'test']
    .flatMap((split) => readLines(values.data, 'oats_hotels', `quads-${split}.txt`))
    .map((line) => line.split('####'))
    .map(([text = '', quads = '']) => ({
      text,
      categories: new Set(quads.match(/(?<=, ')\w+ \w+(?=', '(?:pos|neg|neu))/g)),
    }));
  const { rows, themes } = await coded(
    models,
    sentences.map(({ text }) => text),
  );
  const counts = groupBy(
    sentences.flatMap(({ categories }) => [...categories]),
    String,
  );
  const results = highest([...counts], COMMONEST_CATEGORIES, ([, { length }]) => length).map(([category]) => {
    const sides = [true, false].map((side) => rows.filter((_, at) => sentences[at]?.categories.has(category) === side));
    const rates = themes.slice(0, -1).map(({ name }) => {
      const [inside = 0, outside = 0] = sides.map((side) =>
        rateOf(side, (row) => row.themes?.some((each) => each.name === name) ?? false),
      );
      return { name, inside, outside };
    });
    const { name, inside, outside } = itemAt(
      highest(rates, 1, (each) => each.inside - each.outside),
      0,
    );
    console.log(`${category}: ${name}, in ${percent(inside)} of its sentences and ${percent(outside)} of the others.`);
    return inside >= Math.max(1 / 3, 2 * outside);
  });
  console.log(`${percent(rateOf(results, Boolean))} of the ${results.length} commonest categories have a theme.`);
  for (const { name, rows: count, quotes } of themes) console.log([`${name} (${count})`, ...quotes].join('\n    '));
}

async function main(): Promise<void> {
  const models = new ModelProvider(await shippedEngine({ threads: 1 }), { mayFetch: true });
  for (const [name, measure] of Object.entries({ codebooks: measureCodebooks, found: measureFound }))
    if (positionals.length === 0 || positionals.includes(name)) await measure(models);
}

void main();
