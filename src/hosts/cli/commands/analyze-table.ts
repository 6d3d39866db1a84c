import { Option, type Command } from 'commander';
import { InputError } from '../../../base';
import type { TextFormat } from '../../../documents/kinds';
import { formatScore, type Emotion } from '../../../emotion';
import { exportableSummary } from '../../../features/tables/export';
import {
  recordsOf,
  rowsAsCsv,
  rowsAsJsonl,
  type RowLayout,
  type RowPrinter,
} from '../../../features/tables/export-rows';
import { TableAnalysis } from '../../../features/tables/service';
import { namesIn, type ScoredRow, type SummaryReport, type TableRequest } from '../../../features/tables/types';
import { checkDrawable } from '../../../presentation/export/png-fonts';
import { CliModels } from '../models';
import { languageOption, repeated, seedOption, sheetOption, type CommonOptions, type Format } from '../options';
import { saveExports, STANDARD_OUTPUT } from '../output-files';
import { checkOutputs } from '../overwriting';
import { withRun } from '../run';
import { printSummary, summaryOptions, type SummaryOptions } from '../summary-output';
import { readTable } from '../table-input';
import { outlastReader, printable, say, showCountdown } from '../terminal';
import { scoreCells, scoreColumns, TerminalTable } from '../terminal-table';
import { codebookAt, withThemes } from '../theme-input';

/** In characters. */
const WRITE_LENGTH = 1 << 20;

export interface AnalyzeOptions extends CommonOptions {
  readonly emotions: readonly Emotion[];
  readonly prefixes?: boolean;
  readonly told?: boolean;
  readonly as?: TextFormat;
  readonly output?: string;
}

export interface TableOptions extends AnalyzeOptions, SummaryOptions, TableRequest {
  readonly sentences?: boolean;
  readonly themes?: string;
}

/** The flags of `analyze` that go with `--column`. */
export function addTableOptions(command: Command): readonly Option[] {
  const options = [
    sheetOption(),
    new Option('--sentences', 'give a record for each sentence of each row'),
    new Option(
      '--themes <codebook>',
      'say what each row is about, by a codebook, or "auto" to find the themes',
    ).conflicts(['sentences', 'prefixes']),
    languageOption(),
    ...summaryOptions(),
    seedOption(),
  ];
  command
    .optionsGroup('Tables:')
    .option('--column <name>', 'score this column of a CSV, TSV, JSON, JSONL or xlsx file (may be repeated)', repeated);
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
  const { prefixes, output, themes, report = [], as: format } = options;
  // Complaints and praise are told by valence.
  const emotions = themes === undefined ? options.emotions : [...new Set([...options.emotions, 'valence'])];
  const isSummed =
    (options.groupBy ?? options.trend ?? options.weight ?? options.respondent ?? options.findings) !== undefined ||
    report.length > 0;
  if (output === STANDARD_OUTPUT && isSummed && report.length === 0)
    throw new InputError('With -o -, the rows take standard output. Name a file for the summary with --report.');
  await checkOutputs([output, ...report.map((file) => file.path)], [path, ...namesIn(themes)], options);
  const given = await codebookAt(themes, path);
  const table = await readTable(path, { ...options, column: namesIn(options.column)[0] });
  const plain = await TableAnalysis.of(table, { ...options, emotions });
  for (const notice of plain.plan.notices) say(printable(notice));
  if (report.some(({ kind }) => kind === 'png')) checkDrawable(plain.plan.groups.join());
  const unit = prefixes ? 'prefix' : options.sentences ? 'sentence' : 'row';

  if (report.length > 0) outlastReader();
  const models = new CliModels(options);
  const { analysis, coder } =
    themes === undefined ? { analysis: plain, coder: undefined } : await withThemes(plain, models, given, format);
  const codebook = analysis.themes?.codebook;
  const printer =
    output !== undefined || !isSummed
      ? rowPrinter(rowFormat, { plan: analysis.plan, columns: table.columns, codebook, unit })
      : undefined;
  let summary: SummaryReport | undefined;
  await withRun(
    models,
    output,
    { ...analysis.plan.settings, unit, as: format, themes: analysis.themes },
    async (run) => {
      const show = showCountdown('Reading', analysis.count);
      if (printer) await run.write(printer.header);
      let done = 0;
      for await (const chunk of analysis.score(run.scorer, { format, prefixes, coder, isSummed })) {
        if (printer) for (const text of printed(printer, chunk)) await run.write(text);
        show((done += chunk.length), run.isCatchingUp);
      }
      if (isSummed) {
        summary = await analysis.reportWith(models);
        await saveExports(report, exportableSummary(summary, options));
      }
      return done;
    },
  );
  // This comes last, since a reader such as `head` ends the process by leaving.
  if (summary && output !== STANDARD_OUTPUT) await printSummary(summary, options);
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

function rowsAsTable({ plan, unit }: RowLayout): RowPrinter {
  const { emotions } = plan.settings;
  const layout = new TerminalTable([{ title: 'row', width: 5 }, ...scoreColumns(emotions)]);
  return {
    header: layout.header('text'),
    print: (result) =>
      recordsOf(result, unit).map(({ text = result.text, scores, skipped }) =>
        layout.row(
          [String(result.row.row), ...scoreCells(emotions, scores)],
          [
            result.column && `${result.column}:`,
            skipped && `(not scored: ${skipped})`,
            ...(result.themes ?? []).map(
              ({ name, scores: { valence = 0 } }) => `[${name} ${formatScore('valence', valence)}]`,
            ),
            text,
          ]
            .filter(Boolean)
            .join(' '),
        ),
      ),
  };
}
