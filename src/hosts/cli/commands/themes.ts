import { Option, type Command } from 'commander';
import { InputError } from '../../../base';
import { codebookCsv, exportableThemes, themeTables } from '../../../features/tables/export-themes';
import { TableAnalysis } from '../../../features/tables/service';
import { namesIn, type TableRequest } from '../../../features/tables/types';
import { CliModels } from '../models';
import {
  contextOption,
  encodingOption,
  forceOption,
  formatOption,
  languageOption,
  markupOption,
  offlineOption,
  repeated,
  seedOption,
  sheetOption,
} from '../options';
import { kindOf, save, saveExports } from '../output-files';
import { checkOutputs } from '../overwriting';
import { printSummary, summaryOptions, type SummaryOptions } from '../summary-output';
import { readTable } from '../table-input';
import { tableText } from '../tables-text';
import { printable, say, showCountdown, write } from '../terminal';
import { codebookAt, withThemes } from '../theme-input';

interface Options extends SummaryOptions, Omit<TableRequest, 'emotions'> {
  readonly codebook?: string;
  readonly saveCodebook?: string;
}

export function addThemes(program: Command): void {
  const command = program
    .command('themes')
    .description('say what the answers in a table are about, and how many complain of each thing or praise it')
    .argument('<table>', 'a CSV, TSV, JSON, JSONL or xlsx file, or - for standard input')
    .requiredOption('--column <name>', 'the column of answers (may be repeated)', repeated)
    .option('--codebook <file>', 'a table with the columns "theme" and "description" (default: find the themes)')
    .addOption(
      new Option('--save-codebook <file>', 'write the themes that were found to a .csv file').conflicts('codebook'),
    );
  const options = [sheetOption(), languageOption(), markupOption(), encodingOption(), formatOption(), seedOption()];
  for (const option of [...summaryOptions(), ...options, forceOption(), contextOption(), offlineOption()])
    command.addOption(option);
  command.action(themes);
}

async function themes(path: string, options: Options): Promise<void> {
  const { codebook: source, saveCodebook, report: files = [], format } = options;
  if (saveCodebook !== undefined && !kindOf(saveCodebook, ['csv']))
    throw new InputError('The name for --save-codebook must end in .csv.');
  await checkOutputs([saveCodebook, ...files.map((file) => file.path)], [path, ...namesIn(source)], options);
  const codebook = await codebookAt(source, path);
  const table = await readTable(path, { ...options, column: namesIn(options.column)[0] });
  const plain = await TableAnalysis.of(table, { ...options, emotions: ['valence'] });
  for (const notice of plain.plan.notices) say(printable(notice));

  const models = new CliModels(options);
  const { analysis, coder } = await withThemes(plain, models, codebook, options.as);
  const show = showCountdown('Reading', analysis.count);
  let done = 0;
  for await (const chunk of analysis.score(await models.openScorer(), { format: options.as, coder, isSummed: true }))
    show((done += chunk.length));
  const report = await analysis.reportWith(models);
  const { summary, methods, themes: found = { parts: [] } } = report;
  if (saveCodebook !== undefined) await save(saveCodebook, codebookCsv(found.choice?.codebook ?? []));
  const exportable = exportableThemes(report, options);
  await saveExports(files, exportable);

  if (options.findings) return printSummary(report, options);
  if (format !== 'table') return write(exportable.render[format]());
  const findings = summary.findings.map(({ text }) => `${printable(text)}\n`).join('');
  const { tables } = themeTables(summary, found, options);
  return write([findings, ...tables.map(tableText), `Methods. ${printable(methods)}\n`].join('\n'));
}
