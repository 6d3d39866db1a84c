/** The flags and the output that `analyze` and `summarize` share. */
import { Option } from 'commander';
import { absenceNotes, exportableSummary, findingsAs, printedTables } from '../../features/tables/export';
import { themeTables } from '../../features/tables/export-themes';
import { DATE_ORDERS, PERIODS, type Grouping, type SummaryReport } from '../../features/tables/types';
import type { ExportKind } from '../../presentation/export/record';
import { repeated, reportOption, type CommonOptions } from './options';
import type { OutputFile } from './output-files';
import { tableText } from './tables-text';
import { printable, say, write } from './terminal';

export interface SummaryOptions extends CommonOptions, Grouping {
  readonly findings?: boolean;
  readonly quotes?: boolean;
  readonly report?: readonly OutputFile<ExportKind>[];
}

export function summaryOptions(): Option[] {
  return [
    new Option('--group-by <column>', 'sum the rows up by this column (may be given twice)').argParser(repeated),
    new Option('--baseline <group>', 'compare the other groups with this one (default: each with all the rest)'),
    new Option('--trend <column>', 'sum the rows up over this column of dates'),
    new Option('--period <period>', 'of a trend (default: one that suits the dates)').choices(PERIODS),
    new Option('--dates <order>', 'whether the day or the month comes first').choices(DATE_ORDERS),
    new Option('--weight <column>', 'how much each row counts in the summary'),
    new Option('--respondent <column>', 'who wrote each row, where a person may have several'),
    new Option('--findings', 'give only the findings: what differs or changed beyond chance'),
    new Option('--no-quotes', 'leave what people wrote out of the summary'),
    reportOption(),
  ];
}

/** Where files have the summary, its findings are only mentioned, on standard error. */
export async function printSummary(result: SummaryReport, options: SummaryOptions): Promise<void> {
  const { format, findings: isBrief, report = [] } = options;
  const { summary, themes, methods } = result;
  if (format !== 'table')
    return write(isBrief ? findingsAs(format, summary.findings) : exportableSummary(result, options).render[format]());
  const lines = (texts: readonly string[]) => texts.map((text) => `${printable(text)}\n`).join('');
  const findings = lines(summary.findings.map(({ text }) => text));
  if (isBrief) return write(findings);
  if (report.length > 0) {
    for (const { text } of summary.findings) say(printable(text));
    return;
  }
  const tables = printedTables(summary, options);
  const sections = [
    findings,
    ...[...(themes ? themeTables(summary, themes, options).tables : []), ...tables].map(tableText),
    lines(absenceNotes(summary, tables)),
    lines([`Methods. ${methods}`]),
  ];
  return write(sections.filter(Boolean).join('\n'));
}
