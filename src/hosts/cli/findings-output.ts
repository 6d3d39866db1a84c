import { exportableFindings } from '../../features/hierarchy/export';
import type { Findings } from '../../features/hierarchy/types';
import type { ModelSize } from '../../models/sizes';
import type { ExportKind } from '../../presentation/export/record';
import type { CommonOptions } from './options';
import { saveExports, type OutputFile } from './output-files';
import { tableText } from './tables-text';
import { clearProgress, printable, say, write } from './terminal';

export interface FindingsOptions extends CommonOptions {
  readonly writer?: ModelSize;
  readonly report?: readonly OutputFile<ExportKind>[];
}

/** Records have no room for what should be read first, so that goes to standard error. */
export async function giveFindings(findings: Findings, { format, report = [] }: FindingsOptions): Promise<void> {
  const { title, lead, tables, methods } = findings;
  const result = exportableFindings(findings);
  await saveExports(report, result);
  clearProgress();
  if (format === 'table') {
    const shown = report.length > 0 ? [] : [...tables.map(tableText), `Methods. ${printable(methods)}\n`];
    await write([[title, ...lead].map((line) => `${printable(line)}\n`).join(''), ...shown].join('\n'));
    return;
  }
  for (const line of lead) say(printable(line));
  await write(result.render[format]());
}
