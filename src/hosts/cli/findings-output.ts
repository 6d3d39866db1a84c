import { exportFindings, findingsText } from '../../features/hierarchy/export';
import type { Findings } from '../../features/hierarchy/types';
import { answersTo } from '../../features/hierarchy/word-chances';
import type { Engine } from '../../models/engine';
import type { ModelSize } from '../../models/sizes';
import { recordPathOf, type SummaryKind } from '../../presentation/export/record';
import { onDemand } from './models-on-demand';
import type { CommonOptions } from './options';
import { printable, write } from './output';
import { save, type OutputFile } from './output-files';
import { clearProgress, say } from './progress';
import { tableText } from './tables-text';

export interface FindingsOptions extends CommonOptions {
  readonly writer?: ModelSize;
  readonly report?: readonly OutputFile<SummaryKind>[];
}

export async function openAsker(engine: Engine, { writer: asked, offline }: FindingsOptions) {
  const size = asked ?? (await engine.store.largestInstalled());
  const generator = await onDemand(engine, size, offline, (job) => engine.openGenerator(size, job));
  const answer = (prompts: readonly string[], floor: number) => answersTo(generator, prompts, floor);
  return { store: engine.store, size, answer, vocabulary: generator.vocabulary };
}

/** Records have no room for what should be read first, so that goes to standard error. */
export async function giveFindings(findings: Findings, { format, report = [] }: FindingsOptions): Promise<void> {
  const { title, lead, tables, methods } = findings;
  for (const { path, kind } of report) {
    const { bytes, record } = await exportFindings(kind, findings);
    await save(path, bytes);
    if (record) await save(recordPathOf(path), record);
  }
  clearProgress();
  if (format === 'table') {
    const shown = report.length > 0 ? [] : [...tables.map(tableText), `Methods. ${printable(methods)}\n`];
    await write([[title, ...lead].map((line) => `${printable(line)}\n`).join(''), ...shown].join('\n'));
    return;
  }
  for (const line of lead) say(printable(line));
  await write(findingsText(format, findings));
}
