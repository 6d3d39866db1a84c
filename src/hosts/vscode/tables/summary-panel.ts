import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import * as vscode from 'vscode';
import { CancelledError, causeOf, NoAnswerError } from '../../../base';
import type { Emotion } from '../../../emotion';
import { codebookCsv } from '../../../features/tables/themes/codebook-csv';
import {
  themesIn,
  type ColumnDescription,
  type Grouping,
  type SummaryReport,
  type TableRequest,
  type ThemeChoice,
} from '../../../features/tables/types';
import { THEMES_MODEL } from '../../../models/sizes';
import type { TableMethods, ThemeChange } from '../../rpc/methods';
import type { WorkerProcess } from '../../rpc/worker-process';
import type { EditRequest, FromSummaryView, ThemesAction, ToSummaryView } from '../../webview/summary/messages';
import { revealBeside } from '../documents/ranges';
import { parentOf } from '../documents/workspace-disk';
import { noticeOf } from '../models/scorer-client';
import { currentStore } from '../models/workers';
import { logInBackground, reportFailure } from '../notifications';
import { pickExport, writeExport } from '../panels/exporting';
import { PanelHost } from '../panels/panel-host';
import { pickDateOrder, readTableFile } from './table-file';
import { askForCodebook, askForEdit } from './theme-prompts';

const EXPORTS = [
  { label: 'Report (HTML)', description: 'findings, charts, tables and methods', what: 'summary', extension: 'html' },
  { label: 'Report without quotations (HTML)', what: 'summary', extension: 'html', quotes: false },
  { label: 'Scored rows (CSV)', what: 'rows', extension: 'csv' },
  { label: 'Scored rows (JSONL)', what: 'rows', extension: 'jsonl' },
  { label: 'Summary (CSV)', what: 'summary', extension: 'csv' },
  { label: 'Summary (JSONL)', what: 'summary', extension: 'jsonl' },
  { label: 'Figure (SVG)', description: 'of the chosen emotion', what: 'summary', extension: 'svg' },
  { label: 'Figure (PNG)', description: 'of the chosen emotion', what: 'summary', extension: 'png' },
  { label: 'Themes (CSV)', what: 'themes', extension: 'csv' },
  { label: 'Chart of themes (SVG)', what: 'themes', extension: 'svg' },
  { label: 'Chart of themes (PNG)', what: 'themes', extension: 'png' },
] as const;

interface SummaryState {
  readonly uri: string;
  readonly request: TableRequest;
  readonly emotion?: Emotion;
  readonly themes?: ThemeChoice;
}

export function titleOfTable({ path }: vscode.Uri): string {
  return `Emotion: ${posix.basename(path)}`;
}

function hashOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** One table's results, as it was when it was read. Their process ends with the view. */
export class SummaryPanel extends PanelHost<FromSummaryView, ToSummaryView, SummaryState> {
  report?: SummaryReport;
  private columns: readonly ColumnDescription[] = [];
  /** Of the bytes that were scored. */
  private hash?: string;
  /** The themes before each change, the latest last. */
  private readonly earlier: (ThemeChoice | undefined)[] = [];
  private isChangingThemes = false;
  private readonly worker = this.own(this.services.workers.host('table', 'resident'));
  private scored?: { process: WorkerProcess<TableMethods>; done: Promise<void> };
  /** Settles when the view has its results, or says why it has none. */
  readonly loaded = this.withResults(() => Promise.resolve()).catch(logInBackground);

  constructor(...given: ConstructorParameters<typeof PanelHost<FromSummaryView, ToSummaryView, SummaryState>>) {
    super(...given);
    this.own(
      vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0 && document.uri.toString() === this.state.uri)
          this.post({ kind: 'stale', isStale: true });
      }),
    );
  }

  async receive(message: FromSummaryView): Promise<void> {
    if (message.kind === 'list')
      this.post({ kind: 'rows', table: await this.withResults((process) => process.call('list', message)) });
    else if (message.kind === 'remarks')
      this.post({ kind: 'remarks', list: await this.withResults((process) => process.call('remarks', message)) });
    else if (message.kind === 'themes') await this.actOnThemes(message.action);
    else if (message.kind === 'edit') await this.editThemes(message);
    else if (message.kind === 'reveal') await this.reveal(message.row);
    else if (message.kind === 'choose') this.save({ emotion: message.emotion });
    else if (message.kind === 'regroup') await this.regroup(message.grouping);
    else if (message.kind === 'refresh') await this.refresh();
    else if (message.kind === 'export') await this.pickExport();
    else await vscode.env.clipboard.writeText(this.report?.methods ?? '');
  }

  async export(
    file: vscode.Uri,
    { what, extension: kind, quotes }: Pick<(typeof EXPORTS)[number], 'what' | 'extension'> & { quotes?: boolean },
  ): Promise<void> {
    const { emotion } = this.state;
    await writeExport(
      file,
      await this.withResults((process) => process.call('export', { what, kind, emotion, quotes })),
    );
  }

  /** One change at a time, since each starts from the one before. */
  async changeThemes(change: ThemeChange): Promise<void> {
    if (this.isChangingThemes) throw new NoAnswerError('The themes are still being matched. Try again in a moment.');
    this.isChangingThemes = true;
    try {
      const report = await this.withResults((process) => this.matchThemes(process, change));
      if (!report) return;
      if (change.kind !== 'restore') this.earlier.push(this.state.themes);
      else if (!this.unmatched) this.earlier.pop();
      this.report = report;
      this.save({ themes: report.themes?.choice });
      this.showReport();
    } finally {
      this.isChangingThemes = false;
    }
  }

  /** It needs no results, so that the analyst's work can be saved when the table cannot be read. */
  async saveCodebook(file: vscode.Uri): Promise<void> {
    await writeExport(file, { bytes: Buffer.from(codebookCsv(this.state.themes?.codebook ?? [])) });
  }

  protected override onRenamed(uri: vscode.Uri): void {
    this.panel.title = titleOfTable(uri);
  }

  private get uri(): vscode.Uri {
    return vscode.Uri.parse(this.state.uri);
  }

  /** The analyst's themes, if the table was read again and their matching failed or was cancelled. */
  private get unmatched(): ThemeChoice | undefined {
    return this.report?.themes ? undefined : this.state.themes;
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
      const file = await readTableFile(this.uri);
      const report = await activities.notify((job) => process.call('run', { ...file, ...this.state.request }, job));
      if (!report) {
        if (this.report ?? this.state.themes) this.post({ kind: 'stale', isStale: true });
        else this.panel.dispose();
        throw new CancelledError('Reading the table was cancelled.');
      }
      this.columns = await process.call('otherColumns', {});
      [this.report, this.hash] = [report, hashOf(file.bytes)];
    } catch (error) {
      this.worker.stop();
      this.post({ kind: 'notice', text: causeOf(error) });
      throw error;
    }
    const { themes } = this.state;
    await reportFailure(async () => {
      if (themes) this.report = (await this.matchThemes(process, { kind: 'restore', themes })) ?? this.report;
    });
    this.showReport();
    await this.checkFresh();
  }

  /** Undefined if the analyst declines the download, or cancels. */
  private async matchThemes(
    process: WorkerProcess<TableMethods>,
    change: ThemeChange,
  ): Promise<SummaryReport | undefined> {
    const { installer, activities } = this.services;
    if (!(await currentStore().has(THEMES_MODEL)) && !(await installer.offer(THEMES_MODEL))) return undefined;
    return activities.notify((job) => process.call('changeThemes', change, job));
  }

  private async actOnThemes(action: ThemesAction): Promise<void> {
    const folder = parentOf(this.uri);
    if (action === 'find') return this.changeThemes({ kind: action });
    if (action === 'undo') return this.changeThemes({ kind: 'restore', themes: this.unmatched ?? this.earlier.at(-1) });
    if (action === 'load') {
      const change = await askForCodebook(folder);
      return change && this.changeThemes(change);
    }
    const defaultUri = vscode.Uri.joinPath(folder, `${posix.parse(this.uri.path).name} codebook.csv`);
    const file = await vscode.window.showSaveDialog({ defaultUri, filters: { Codebook: ['csv'] } });
    if (file) await this.saveCodebook(file);
  }

  private async editThemes(request: EditRequest): Promise<void> {
    const edit = await askForEdit(request, themesIn(this.state.themes?.codebook ?? []), (theme) =>
      this.withResults((process) => process.call('nouns', { theme })),
    );
    if (edit) await this.changeThemes(edit);
  }

  private showReport(): void {
    const { report, columns, state, unmatched } = this;
    for (const kind of ['notice', 'rows', 'row', 'remarks'] as const) this.sent.delete(kind);
    if (!report) return;
    const canUndo = unmatched !== undefined || this.earlier.length > 0;
    this.post({ kind: 'report', report, columns, emotion: state.emotion, canUndo });
    if (unmatched)
      this.post({ kind: 'notice', text: 'Your themes were not matched with these rows. Undo brings them back.' });
  }

  private async regroup({ groupBy, baseline, trend, period, dates, weight, respondent }: Grouping): Promise<void> {
    try {
      const order = dates ? { dates } : await pickDateOrder(this.columns.find(({ name }) => name === trend));
      if (!order) return;
      const request = { ...this.state.request, groupBy, baseline, trend, period, ...order, weight, respondent };
      this.report = await this.withResults((process) => process.call('regroup', request));
      this.save({ request });
    } finally {
      this.showReport();
    }
  }

  private async refresh(): Promise<void> {
    this.worker.stop();
    await this.withResults(() => Promise.resolve());
  }

  /** Whether the table is as it was scored. Another program may have changed it, of which no event tells. */
  private async checkFresh(): Promise<boolean> {
    const file = await readTableFile(this.uri).catch(() => undefined);
    const isFresh = file !== undefined && hashOf(file.bytes) === this.hash;
    this.post({ kind: 'stale', isStale: !isFresh });
    return isFresh;
  }

  private async pickExport(): Promise<void> {
    const { name } = posix.parse(this.uri.path);
    const chosen = await pickExport(
      EXPORTS.filter(({ what }) => what !== 'themes' || this.report?.themes),
      parentOf(this.uri),
      ({ what }) => `${name} ${what === 'rows' ? 'scored' : what}`,
    );
    if (chosen) await this.export(chosen.file, chosen.choice);
  }

  /** A workbook has no text to open, and an edit may have moved the row, so every row is also shown in the view. */
  private async reveal(row: number): Promise<void> {
    const found = await this.withResults((process) => process.call('row', { row }));
    if (!found) return;
    this.post({ kind: 'row', row, cells: found.cells });
    if ((await this.checkFresh()) && !/\.xls[xm]$/i.test(this.uri.path))
      await revealBeside(this.panel, this.uri, new vscode.Position(found.line - 1, 0), false);
  }
}
