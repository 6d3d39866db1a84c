import { Option, type Command } from 'commander';
import { InputError } from '../../../base';
import type { TextFormat } from '../../../documents/kinds';
import { COLUMN_LANGUAGES } from '../../../documents/table/rows';
import type { Emotion } from '../../../emotion';
import { exportableSummary } from '../../../features/tables/export';
import {
  recordsOf,
  rowsAsCsv,
  rowsAsJsonl,
  type RowLayout,
  type RowPrinter,
} from '../../../features/tables/export-rows';
import { TableAnalysis } from '../../../features/tables/service';
import {
  DATE_ORDERS,
  PERIODS,
  type ScoredRow,
  type SummaryReport,
  type TableRequest,
} from '../../../features/tables/types';
import { checkDrawable } from '../../../presentation/export/png-fonts';
import type { ExportKind } from '../../../presentation/export/record';
import { CliModels } from '../models';
import { reportOption, seedOption, sheetOption, type CommonOptions, type Format } from '../options';
import { saveExports, STANDARD_OUTPUT, type OutputFile } from '../output-files';
import { checkOutputs } from '../overwriting';
import { withRun } from '../run';
import { readTable } from '../table-input';
import { tableText } from '../tables-text';
import { outlastReader, printable, say, showCountdown, write } from '../terminal';
import { scoreCells, scoreColumns, TerminalTable } from '../terminal-table';

/** In characters. */
const WRITE_LENGTH = 1 << 20;

export interface AnalyzeOptions extends CommonOptions {
  readonly emotions: readonly Emotion[];
  readonly prefixes?: boolean;
  readonly as?: TextFormat;
  readonly output?: string;
}

export interface TableOptions extends AnalyzeOptions, TableRequest {
  readonly sentences?: boolean;
  readonly report?: readonly OutputFile<ExportKind>[];
}

/** The flags of `analyze` that go with `--column`. */
export function addTableOptions(command: Command): readonly Option[] {
  const options = [
    sheetOption(),
    new Option('--sentences', 'give a record for each sentence of each row'),
    new Option('--language <language>', 'of the column, which short rows take (default: found from the rows)').choices(
      COLUMN_LANGUAGES,
    ),
    new Option('--group-by <column>', 'sum the rows up by this column'),
    new Option('--baseline <group>', 'compare the other groups with this one (default: each with all the rest)'),
    new Option('--trend <column>', 'sum the rows up over this column of dates'),
    new Option('--period <period>', 'of a trend (default: one that suits the dates)').choices(PERIODS),
    new Option('--dates <order>', 'whether the day or the month comes first').choices(DATE_ORDERS),
    seedOption(),
    reportOption(),
  ];
  command
    .optionsGroup('Tables:')
    .option('--column <name>', 'score this column of a CSV, TSV, JSON, JSONL or xlsx file');
  for (const option of options) command.addOption(option);
  return options;
}

/** The rows go to `--output`, or else to standard output, unless that is taken by a summary. */
export async function analyzeTable(
  [path = '-', ...others]: readonly string[],
  options: TableOptions,
  rowFormat: CommonOptions['format'],
): Promise<void> {
  if (others.length > 0) throw new InputError('--column takes one table at a time.');
  const { emotions, prefixes, output, report = [], as: format } = options;
  const isSummed = (options.groupBy ?? options.trend) !== undefined || report.length > 0;
  if (output === STANDARD_OUTPUT && isSummed && report.length === 0)
    throw new InputError('With -o -, the rows take standard output. Name a file for the summary with --report.');
  await checkOutputs([output, ...report.map((file) => file.path)], [path], options);
  const table = await readTable(path, options);
  const analysis = await TableAnalysis.of(table, options);
  for (const notice of analysis.plan.notices) say(printable(notice));
  if (report.some(({ kind }) => kind === 'png')) checkDrawable(analysis.plan.groups.join());
  const unit = prefixes ? 'prefix' : options.sentences ? 'sentence' : 'row';

  if (report.length > 0) outlastReader();
  const models = new CliModels(options);
  const printer =
    output !== undefined || !isSummed ? rowPrinter(rowFormat, { emotions, columns: table.columns, unit }) : undefined;
  let summary: SummaryReport | undefined;
  await withRun(models, output, { ...analysis.plan.settings, unit, as: format }, async (run) => {
    const show = showCountdown('Reading', table.count);
    if (printer) await run.write(printer.header);
    let done = 0;
    for await (const chunk of analysis.score(run.scorer, { format, prefixes, isSummed })) {
      if (printer) for (const text of printed(printer, chunk)) await run.write(text);
      show((done += chunk.length), run.isCatchingUp);
    }
    summary = isSummed ? analysis.report(models) : undefined;
    if (summary) await saveExports(report, exportableSummary(summary));
    return done;
  });
  // This comes last, since a reader such as `head` ends the process by leaving.
  if (summary && output !== STANDARD_OUTPUT) await printSummary(summary, options);
}

async function printSummary(summary: SummaryReport, { report = [], format }: TableOptions): Promise<void> {
  if (format !== 'table') await write(exportableSummary(summary).render[format]());
  else if (report.length === 0)
    await write([...summary.tables.map(tableText), `Methods. ${printable(summary.methods)}\n`].join('\n'));
}

/** In pieces that are worth a write. */
function* printed(printer: RowPrinter, rows: readonly ScoredRow[]): Generator<string> {
  let text = '';
  for (const row of rows)
    for (const line of printer.print(row)) {
      if ((text += line).length < WRITE_LENGTH) continue;
      yield text;
      text = '';
    }
  yield text;
}

function rowPrinter(format: Format, layout: RowLayout): RowPrinter {
  return { jsonl: rowsAsJsonl, csv: rowsAsCsv, table: rowsAsTable }[format](layout);
}

function rowsAsTable({ emotions, unit }: RowLayout): RowPrinter {
  const layout = new TerminalTable([{ title: 'row', width: 5 }, ...scoreColumns(emotions)]);
  return {
    header: layout.header('text'),
    print: (result) =>
      recordsOf(result, unit).map(({ text = result.text, scores, skipped }) =>
        layout.row(
          [String(result.row.row), ...scoreCells(emotions, scores)],
          skipped ? `(not scored: ${skipped}) ${text}` : text,
        ),
      ),
  };
}
