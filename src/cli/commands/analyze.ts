import { posix } from 'node:path';
import { Option, type Command } from 'commander';
import { combinedScores } from '../../analysis/combined-scores';
import type { Emotion } from '../../core/emotions';
import { InputError } from '../../core/errors';
import { formatOfPath } from '../../core/file-kinds';
import { READER_SIZE } from '../../core/models';
import { rulesFor } from '../../core/project';
import type { TextFormat } from '../../core/sentence';
import { readInOrder } from '../../engine/read-in-order';
import { readDelimitedRows } from '../../formats/delimited';
import { readJsonlRows } from '../../formats/jsonl';
import { findProject } from '../../project/project-file';
import { lineCounter } from '../../text/lines';
import { readProse, skipReasonOf } from '../../text/prose';
import { ProseDocument } from '../../text/prose-document';
import { nameOf, readInput } from '../input';
import { diskPathOf, LOCAL_DISK } from '../local-disk';
import { createEngine, onDemand } from '../models-on-demand';
import { emotionsOption, formatOption, markupOption, offlineOption, type CommonOptions } from '../options';
import { write } from '../output';
import { say, showOnTerminal } from '../progress';
import { rowPrinter } from '../row-output';
import { sentencePrinter } from '../sentence-output';

interface Options extends CommonOptions {
  readonly emotions: readonly Emotion[];
  readonly prefixes?: boolean;
  readonly column?: string;
  readonly as?: TextFormat;
}

const JSONL_PATH = /\.(?:jsonl|ndjson)$/i;
const DELIMITED_PATH = /\.[ct]sv$/i;
const OTHER_TABLE_PATH = /\.xlsx?$/i;

export function addAnalyze(program: Command): void {
  program
    .command('analyze')
    .description('score each sentence of text, Markdown, LaTeX, Fountain or Word files, or each row of a table')
    .argument('<files...>', 'files, or - for standard input')
    .addOption(emotionsOption())
    .option('--prefixes', 'also give the quantiles after every word')
    .addOption(
      new Option(
        '--column <name>',
        'read the file as CSV, TSV or else JSONL, and score this field of each row',
      ).conflicts('prefixes'),
    )
    .addOption(markupOption())
    .addOption(formatOption())
    .addOption(offlineOption())
    .action(async (paths: string[], options: Options) => {
      const table = paths.find((path) => OTHER_TABLE_PATH.test(path));
      if (table && !options.as)
        throw new InputError(`${table} is a kind of table that cannot be read. Save it as CSV, and use --column.`);
      await (options.column === undefined ? analyzeProse(paths, options) : analyzeRows(paths, options.column, options));
    });
}

function openReader({ offline }: Options) {
  const engine = createEngine();
  return onDemand(engine, READER_SIZE, offline, (job) => engine.openReader(job));
}

/** The sentences that the file's project says not to score. */
async function ignoredIn(file: string): Promise<readonly string[]> {
  const path = diskPathOf(file);
  const found = file === '-' ? undefined : await findProject(LOCAL_DISK, posix.dirname(path));
  return found ? rulesFor(found.project, posix.relative(found.folder, path)).ignored : [];
}

async function analyzeProse(paths: readonly string[], options: Options): Promise<void> {
  const { emotions, format, prefixes = false } = options;
  const files: { file: string; source: string; ignored: readonly string[] }[] = [];
  for (const file of paths) {
    if ((JSONL_PATH.test(file) || DELIMITED_PATH.test(file)) && !options.as)
      throw new InputError(`${file} is a table. Name the field to score with --column.`);
    files.push({ file, source: await readInput(file), ignored: await ignoredIn(file) });
  }
  const reader = await openReader(options);
  const printer = sentencePrinter(
    format,
    emotions,
    prefixes,
    paths.some((file) => (options.as ?? formatOfPath(file)) === 'fountain'),
  );
  await write(printer.header);
  for (const { file, source, ignored } of files) {
    const lineOf = lineCounter(source);
    const document = new ProseDocument(source, options.as ?? formatOfPath(file));
    document.ignored = new Set(ignored);
    const sentences = document.sentences();
    let done = 0;
    for await (const chunk of readInOrder(reader, sentences, (sentence) => [sentence], {
      emotions,
      prefixes: prefixes || format === 'table',
    })) {
      const results = chunk.map(({ item, read }) => ({
        file,
        line: lineOf(item.start),
        sentence: item,
        reading: read[0]?.reading,
      }));
      await write(results.map((result) => printer.print(result)).join(''));
      done = chunk.at(-1)?.item.end ?? done;
      showOnTerminal({ activity: 'Reading', done, total: source.length, unit: 'steps' });
    }
    if (done === 0) say(`${nameOf(file)} has no prose to score.`);
  }
}

async function analyzeRows(
  [path = '-', ...others]: readonly string[],
  column: string,
  options: Options,
): Promise<void> {
  if (others.length > 0) throw new InputError('--column takes one table at a time.');
  const { emotions } = options;
  const text = await readInput(path);
  const rows = DELIMITED_PATH.test(path)
    ? readDelimitedRows(text, /tsv$/i.test(path) ? '\t' : ',', column, path)
    : readJsonlRows(text, column, nameOf(path));
  const reader = await openReader(options);
  const printer = rowPrinter(options.format, emotions, rows);
  await write(printer.header);
  for await (const chunk of readInOrder(reader, rows, ({ text }) => readProse(text, options.as ?? 'text'), {
    emotions,
  })) {
    const results = chunk.map(({ item: row, read }) =>
      read.length > 0
        ? { row, scores: combinedScores(read, emotions) }
        : { row, scores: null, skipped: skipReasonOf(row.text) ?? 'no words' },
    );
    await write(results.map((result) => printer.print(result)).join(''));
    showOnTerminal({ activity: 'Reading', done: chunk.at(-1)?.item.row ?? 0, total: rows.length, unit: 'steps' });
  }
}
