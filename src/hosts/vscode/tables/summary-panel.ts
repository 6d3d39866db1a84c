import { posix } from 'node:path';
import * as vscode from 'vscode';
import type { SummaryReport } from '../../../features/tables/types';
import type { TableMethods } from '../../rpc/methods';
import type { WorkerProcess } from '../../rpc/worker-process';
import type { FromSummaryView, ToSummaryView } from '../../webview/summary/messages';
import { revealBeside } from '../documents/reveal';
import { isEmotion } from '../models/known-emotions';
import { pickExport, writeExport } from '../panels/exporting';
import { loadPage, onMessage, openBeside } from '../panels/webview-page';

const EXPORTS = [
  { label: 'Report (HTML)', description: 'charts, tables and methods in one file', what: 'summary', extension: 'html' },
  { label: 'Scored rows (CSV)', what: 'rows', extension: 'csv' },
  { label: 'Scored rows (JSONL)', what: 'rows', extension: 'jsonl' },
  { label: 'Summary (CSV)', what: 'summary', extension: 'csv' },
  { label: 'Summary (JSONL)', what: 'summary', extension: 'jsonl' },
  { label: 'Figure (SVG)', description: 'of the first emotion', what: 'summary', extension: 'svg' },
  { label: 'Figure (PNG)', description: 'of the first emotion', what: 'summary', extension: 'png' },
] as const;

/** One table's results, as it was when it was read. Their process ends with the view. */
export class SummaryPanel {
  readonly panel: vscode.WebviewPanel;
  /** The last message of each kind. */
  readonly sent = new Map<ToSummaryView['kind'], ToSummaryView>();

  constructor(
    private readonly uri: vscode.Uri,
    readonly report: SummaryReport,
    private readonly worker: WorkerProcess<TableMethods>,
    root: vscode.Uri,
  ) {
    this.panel = openBeside('undertone.summary', `Emotion: ${posix.basename(uri.path)}`);
    onMessage(this.panel, (message: FromSummaryView) => this.receive(message));
    this.panel.onDidDispose(() => {
      worker.dispose();
    });
    loadPage(this.panel.webview, root, 'summary-view.js');
  }

  async receive(message: FromSummaryView): Promise<void> {
    if (message.kind === 'ready') this.post({ kind: 'report', report: this.report });
    else if (message.kind === 'export') await this.pickExport();
    else if (message.kind === 'copyMethods') await vscode.env.clipboard.writeText(this.report.methods);
    else if (message.kind === 'reveal') await this.reveal(message.row);
    else if ('emotion' in message && isEmotion(message.emotion))
      this.post({ kind: 'rows', table: await this.worker.call('list', { ...message, emotion: message.emotion }) });
  }

  async export(
    file: vscode.Uri,
    { what, extension: kind }: Pick<(typeof EXPORTS)[number], 'what' | 'extension'>,
  ): Promise<void> {
    await writeExport(file, await this.worker.call('export', { what, kind }));
  }

  private async pickExport(): Promise<void> {
    const { name } = posix.parse(this.uri.path);
    const chosen = await pickExport(
      EXPORTS,
      vscode.Uri.joinPath(this.uri, '..'),
      ({ what }) => `${name} ${what === 'rows' ? 'scored' : 'summary'}`,
    );
    if (chosen) await this.export(chosen.file, chosen.kind);
  }

  /** A workbook has no text to open, so every row is also shown in the view. */
  private async reveal(row: number): Promise<void> {
    const found = await this.worker.call('row', { row });
    if (!found) return;
    this.post({ kind: 'row', row, cells: found.cells });
    if (!/\.xls[xm]$/i.test(this.uri.path))
      await revealBeside(this.panel, this.uri, new vscode.Position(found.line - 1, 0), false);
  }

  private post(message: ToSummaryView): void {
    this.sent.set(message.kind, message);
    void this.panel.webview.postMessage(message);
  }
}
