import { join } from 'node:path';
import { groupBy, highest, itemAt, mean, type Span } from '../../../src/base';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import type { ScorerProvider } from '../../../src/emotion';
import { indicesOf, meanOf, type ScoredBook } from '../../../src/features/book/scored-book';
import type { SentenceRun } from '../../../src/features/book/types';
import { ModelProvider } from '../../../src/models/provider';
import { readTsv, ROOT } from '../../data/files';
import { BOOK_VIEW, placedFindings, type PlacedFinding } from '../../data/findings';
import { TEST_NOVELS } from '../../data/novels';
import { plantedChapters } from '../../data/pace';
import { scoredText } from '../../scored-book';
import type { Evaluation } from '../evaluation';
import { percent, type Cell, type Section, type Table } from '../section';

/** A passage is the plant if they share half of the shorter one, and it is under this many times as long. */
const MAX_LENGTH_RATIO = 3;

/** The thresholds were chosen on the training novels, so there is no dev split. */
export async function measureFindings({ data, split, engine }: Evaluation): Promise<Section> {
  if (split !== 'test') return { tables: [] };
  const models = new ModelProvider(engine);
  const tables = [await plantsTable(models, data), await verdictsTable(models, data)];
  await models.close();
  return { tables };
}

function isPlant({ sentences }: ScoredBook, plant: Span, run: SentenceRun | undefined): boolean {
  if (!run) return false;
  const [{ start }, { end }] = [itemAt(sentences, run.first), itemAt(sentences, run.first + run.count - 1)];
  const [shared, length] = [Math.min(end, plant.end) - Math.max(start, plant.start), plant.end - plant.start];
  return 2 * shared >= Math.min(end - start, length) && end - start < MAX_LENGTH_RATIO * length;
}

async function plantsTable(models: ScorerProvider, data: string): Promise<Table> {
  const results: number[][] = [];
  for (const { source, plant } of plantedChapters(data, 'test')) {
    const manuscript = await scoredText(models, source);
    const { book } = manuscript.study;
    const { length: count } = book.sentences.filter(({ start }) => start >= plant.start && start < plant.end);
    const windows = book.sentences.slice(count - 1).map((_, first) => ({ first, count }));
    const found = manuscript.report(BOOK_VIEW).findings.find(({ kind }) => kind === 'slack');
    const [calmest] = highest(windows, 1, (run) => -(meanOf(book, indicesOf(run), 'tension') ?? 1));
    const hits = (runs: readonly (SentenceRun | undefined)[]) =>
      mean(runs.map((run) => Number(isPlant(book, plant, run))));
    results.push([hits([found]), hits([calmest]), hits(windows)]);
  }
  const finders = [
    'The first `slack` finding',
    'The least tense stretch, told the plant’s length',
    'A random stretch of that length',
  ];
  const columnOf = (all: readonly number[][], at: number) => all.map((row) => itemAt(row, at));
  return {
    caption: `${String(results.length)} chapters of four novels, each with a model-written dull stretch of about 400 words.`,
    columns: ['Finder', 'It is the planted stretch'],
    rows: finders.map((name, at) => [name, percent(bootstrap(columnOf(results, at), mean))]),
  };
}

async function verdictsTable(models: ScorerProvider, data: string): Promise<Table> {
  const verdicts = new Map(
    readTsv(join(ROOT, 'bench', 'data', 'findings', 'verdicts.tsv')).map(([key, ...own]) => [key, own.map(Number)]),
  );
  const all: PlacedFinding[] = [];
  for (const novel of TEST_NOVELS) all.push(...(await placedFindings(models, data, novel)));
  const shareOf = (some: readonly PlacedFinding[], column: number): Cell => {
    const judged = some.flatMap(({ key }) => verdicts.get(key)?.[column] ?? []);
    return judged.length < some.length ? 'not judged' : percent(bootstrap(judged, mean));
  };
  const real = all.filter(({ isRandom }) => !isRandom);
  const groups = [
    ...[...groupBy(real, ({ kind }) => kind)].map(([kind, own]) => [`\`${kind}\``, own] as const),
    ['All findings', real] as const,
    ['The same claims, placed at random', all.filter(({ isRandom }) => isRandom)] as const,
  ];
  return {
    caption: 'The findings on five novels, judged blind by a model among as many random ones.',
    columns: ['Findings', 'Count', 'True', 'True and worth knowing'],
    rows: groups.map(([name, own]) => [name, own.length, shareOf(own, 0), shareOf(own, 1)]),
  };
}
