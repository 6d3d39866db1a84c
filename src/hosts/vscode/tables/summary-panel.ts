import { posix } from 'node:path';
import * as vscode from 'vscode';
import { causeOf, NoAnswerError } from '../../../base';
import type { SummaryReport, TableRequest } from '../../../features/tables/types';
import type { TableMethods } from '../../rpc/methods';
import type { WorkerProcess } from '../../rpc/worker-process';
import type { FromSummaryView, ToSummaryView } from '../../webview/summary/messages';
import { revealBeside } from '../documents/ranges';
import { parentOf } from '../documents/workspace-disk';
import { noticeOf } from '../models/scorer-client';
import { logInBackground } from '../notifications';
import { pickExport, writeExport } from '../panels/exporting';
import { PanelHost } from '../panels/panel-host';
import { readTableFile } from './table-file';

const EXPORTS = [
  { label: 'Report (HTML)', description: 'charts, tables and methods in one file', what: 'summary', extension: 'html' },
  { label: 'Scored rows (CSV)', what: 'rows', extension: 'csv' },
  { label: 'Scored rows (JSONL)', what: 'rows', extension: 'jsonl' },
  { label: 'Summary (CSV)', what: 'summary', extension: 'csv' },
  { label: 'Summary (JSONL)', what: 'summary', extension: 'jsonl' },
  { label: 'Figure (SVG)', description: 'of the first emotion', what: 'summary', extension: 'svg' },
  { label: 'Figure (PNG)', description: 'of the first emotion', what: 'summary', extension: 'png' },
] as const;

interface SummaryState {
  readonly uri: string;
  readonly request: TableRequest;
}

export function titleOfTable({ path }: vscode.Uri): string {
  return `Emotion: ${posix.basename(path)}`;
}

/** One table's results, as it was when it was read. Their process ends with the view. */
export class SummaryPanel extends PanelHost<FromSummaryView, ToSummaryView, SummaryState> {
  report?: SummaryReport;
  private readonly worker = this.own(this.services.workers.host('table', 'resident'));
  private scored?: { process: WorkerProcess<TableMethods>; done: Promise<void> };
  /** Settles when the view has its results, or says why it has none. */
  readonly loaded = this.withResults(() => Promise.resolve()).catch(logInBackground);

  async receive(message: FromSummaryView): Promise<void> {
    if (message.kind === 'list')
      this.post({ kind: 'rows', table: await this.withResults((process) => process.call('list', message)) });
    else if (message.kind === 'reveal') await this.reveal(message.row);
    else if (message.kind === 'export') await this.pickExport();
    else await vscode.env.clipboard.writeText(this.report?.methods ?? '');
  }

  async export(
    file: vscode.Uri,
    { what, extension: kind }: Pick<(typeof EXPORTS)[number], 'what' | 'extension'>,
  ): Promise<void> {
    await writeExport(file, await this.withResults((process) => process.call('export', { what, kind })));
  }

  protected override onRenamed(uri: vscode.Uri): void {
    this.panel.title = titleOfTable(uri);
  }

  private get uri(): vscode.Uri {
    return vscode.Uri.parse(this.state.uri);
  }

  /** A process that is new, as after a reload or a crash, scores the table first. */
  private withResults<T>(work: (process: WorkerProcess<TableMethods>) => Promise<T>): Promise<T> {
    return this.worker.use(async (process) => {
      if (this.scored?.process !== process) this.scored = { process, done: this.score(process) };
      await this.scored.done;
      return work(process);
    });
  }

  private async score(process: WorkerProcess<TableMethods>): Promise<void> {
    const { scorer, activities } = this.services;
    this.post({ kind: 'notice', text: 'Reading the table…' });
    try {
      const cause = noticeOf(await scorer.settle());
      if (cause !== undefined) throw new NoAnswerError(cause);
      const request = { ...(await readTableFile(this.uri)), ...this.state.request };
      this.report = await activities.notify((job) => process.call('run', request, job));
    } catch (error) {
      this.worker.stop();
      this.post({ kind: 'notice', text: causeOf(error) });
      throw error;
    }
    this.sent.clear();
    if (this.report) this.post({ kind: 'report', report: this.report });
    else this.panel.dispose();
  }

  private async pickExport(): Promise<void> {
    const { name } = posix.parse(this.uri.path);
    const chosen = await pickExport(
      EXPORTS,
      parentOf(this.uri),
      ({ what }) => `${name} ${what === 'rows' ? 'scored' : 'summary'}`,
    );
    if (chosen) await this.export(chosen.file, chosen.choice);
  }

  /** A workbook has no text to open, so every row is also shown in the view. */
  private async reveal(row: number): Promise<void> {
    const found = await this.withResults((process) => process.call('row', { row }));
    if (!found) return;
    this.post({ kind: 'row', row, cells: found.cells });
    if (!/\.xls[xm]$/i.test(this.uri.path))
      await revealBeside(this.panel, this.uri, new vscode.Position(found.line - 1, 0), false);
  }
}
