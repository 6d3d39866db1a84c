import { Option, type Command } from 'commander';
import { InputError } from '../../../base/errors';
import type { TextFormat } from '../../../documents/kinds';
import { COLUMN_LANGUAGES } from '../../../documents/table/rows';
import type { Emotion } from '../../../emotion/emotions';
import type { Provenance } from '../../../emotion/scorer';
import { exportSummary, summaryCsv, summaryJsonl } from '../../../features/tables/export';
import { methodsOf } from '../../../features/tables/methods';
import { planTable } from '../../../features/tables/plan';
import { scoreRows } from '../../../features/tables/score-rows';
import { summaryTables } from '../../../features/tables/summary-tables';
import { Tally } from '../../../features/tables/tally';
import { DATE_ORDERS, PERIODS, type Summary, type TableRequest } from '../../../features/tables/types';
import { recordOf, recordPathOf, type SummaryKind } from '../../../presentation/export/record';
import { createEngine } from '../models-on-demand';
import { reportOption, seedOption, sheetOption, type CommonOptions } from '../options';
import { printable, write } from '../output';
import { checkOutputs, save, type OutputFile } from '../output-files';
import { Countdown, say } from '../progress';
import { rowPrinter } from '../row-output';
import { startRun } from '../run';
import { readTable } from '../table-input';
import { tableText } from '../tables-text';

export interface AnalyzeOptions extends CommonOptions {
  readonly emotions: readonly Emotion[];
  readonly prefixes?: boolean;
  readonly as?: TextFormat;
  readonly output?: string;
}

export interface TableOptions extends AnalyzeOptions, TableRequest {
  readonly sentences?: boolean;
  readonly report?: readonly OutputFile<SummaryKind>[];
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
  command.optionsGroup('Tables:').option('--column <name>', 'score this column of a CSV, TSV, JSONL or xlsx file');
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
  await checkOutputs([...(output === undefined ? [] : [output]), ...report.map((file) => file.path)], [path]);
  const table = await readTable(path, options);
  const { settings, notices, textOf, partOf } = await planTable(table, options);
  for (const notice of notices) say(printable(notice));
  const isSummed = (options.groupBy ?? options.trend) !== undefined;
  const unit = prefixes ? 'prefix' : options.sentences ? 'sentence' : 'row';
  const engine = createEngine();
  const run = await startRun(engine, options, { ...settings, unit, as: format });
  const printer =
    output !== undefined || !(isSummed || report.length > 0)
      ? rowPrinter(rowFormat, { emotions, columns: table.columns, unit })
      : undefined;
  const tally = isSummed || report.length > 0 ? new Tally(settings) : undefined;
  const countdown = new Countdown('Reading', table.count);

  if (printer) await run.write(printer.header);
  let done = 0;
  for await (const chunk of scoreRows(run.scorer, table.rows(), {
    textOf,
    language: settings.language,
    format,
    emotions,
    prefixes,
  })) {
    if (printer) await run.write(chunk.map((row) => printer.print(row)).join(''));
    for (const row of chunk) tally?.add(row, partOf(row.row));
    countdown.show((done += chunk.length), run.isCatchingUp);
  }
  if (done !== table.count) throw new InputError(`${table.name} changed while it was being read. Run this again.`);
  if (tally) await sumUp(tally.summary(), engine.provenance(emotions), options);
  await run.finish(done);
}

async function sumUp(summary: Summary, provenance: Provenance, { report = [], format }: TableOptions): Promise<void> {
  const [tables, methods] = [summaryTables(summary), methodsOf(summary, provenance)];
  for (const { path, kind } of report) {
    await save(path, await exportSummary(kind, { summary, tables, methods, provenance }));
    if (kind !== 'html') await save(recordPathOf(path), recordOf(provenance, { settings: summary.settings, methods }));
  }
  if (format !== 'table') await write(format === 'csv' ? summaryCsv(summary) : summaryJsonl(summary));
  else if (report.length === 0) await write([...tables.map(tableText), `Methods. ${printable(methods)}\n`].join('\n'));
}
