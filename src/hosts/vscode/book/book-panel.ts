import { posix } from 'node:path';
import * as vscode from 'vscode';
import { CancelledError, causeOf, InputError } from '../../../base';
import { formatOfName } from '../../../documents/kinds';
import { dismissChanges, restoreChanges } from '../../../documents/project/changes';
import { PROJECT_FILE } from '../../../documents/project/project-file';
import { isBuiltIn } from '../../../emotion';
import { BOOK_EMOTIONS, type BookReport, type BookView, type Position } from '../../../features/book/types';
import type { Zoom } from '../../../presentation/charts/arc-zoom';
import type { BookState, FromBookView, ToBookView } from '../../webview/book/messages';
import { revealBeside } from '../documents/ranges';
import { parentOf, watch } from '../documents/workspace-disk';
import { LatestTask } from '../latest-task';
import { emotionChoices, isEmotion, knownEmotions } from '../models/known-emotions';
import { warnIfMissing } from '../models/missing-emotion';
import { logInBackground } from '../notifications';
import { PanelHost } from '../panels/panel-host';
import type { Services } from '../services';
import { readSettings } from '../settings';
import { BookFiles } from './book-files';
import { Comparison } from './comparison';
import { LastReport } from './last-report';
import { OpenBook } from './open-book';

/** The book is redrawn when typing pauses. */
const EDIT_DELAY_MS = 800;
const CURSOR_DELAY_MS = 80;

/** One open book. Hidden, it finishes the scoring that it has begun, and leaves changes until it shows again. */
export class BookPanel extends PanelHost<FromBookView, ToBookView, BookState> {
  readonly book = new OpenBook(new BookFiles(vscode.Uri.parse(this.state.uri)), this.services);
  report?: BookReport;
  zoom?: Zoom;
  readonly refresh = new LatestTask((signal) => this.read(signal));
  private readonly redraw = new LatestTask((signal) => this.draw(signal));
  private readonly cursor = new LatestTask((signal) => this.followCursor(signal));
  private readonly lastReport = new LastReport(vscode.Uri.joinPath(this.services.storage, 'book-report').fsPath);
  private watcher?: vscode.Disposable;

  constructor(panel: vscode.WebviewPanel, state: BookState, services: Services) {
    super(panel, state, services);
    this.book.compareWith(this.comparisonWith(state.revision));
    // While the view has the keyboard, the cursor only echoes it.
    const moved = () => {
      if (!panel.active) this.cursor.start(CURSOR_DELAY_MS);
    };
    let wasVisible = panel.visible;
    this.own(
      this.book,
      ...[this.refresh, this.redraw, this.cursor],
      panel.onDidChangeViewState(() => {
        if (panel.visible && !wasVisible) this.refresh.start();
        wasVisible = panel.visible;
      }),
      services.scorer.onDidChangeState(({ kind }) => {
        if (kind === 'paused' || this.problem !== undefined) this.refresh.start();
        else if (kind !== 'loading') this.changed();
      }),
      services.scope.onDidChange(() => this.changed()),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (this.book.files.pathOf(document) !== undefined) this.changed();
      }),
      vscode.window.onDidChangeActiveTextEditor(moved),
      vscode.window.onDidChangeTextEditorSelection(moved),
    );
    this.watchFiles();
  }

  protected override onRenamed(target: vscode.Uri): void {
    this.book.files = new BookFiles(target);
    this.watchFiles();
  }

  private watchFiles(): void {
    const { target, isUntitled } = this.book.files;
    const onDisk = ({ path }: vscode.Uri) => {
      if (`${path}/`.startsWith(`${target.path}/`) && !path.includes('/.git/')) this.changed();
    };
    this.watcher?.dispose();
    if (!isUntitled)
      this.watcher = this.own(
        formatOfName(target.path) ? watch(parentOf(target), '*', onDisk) : watch(target, '**', onDisk),
      );
    this.panel.title = `Book: ${posix.basename(target.path)}`;
    this.refresh.start();
  }

  private changed(): void {
    if (this.panel.visible) this.refresh.start(EDIT_DELAY_MS);
  }

  private comparisonWith(revision: string | undefined): Comparison | undefined {
    return revision === undefined ? undefined : new Comparison(revision, () => this.changed());
  }

  /** Throws, and changes nothing, if Git cannot give the revision. */
  async compareWith(revision: string | undefined): Promise<void> {
    const comparison = this.comparisonWith(revision);
    await comparison?.filesOf(this.book.files);
    this.book.compareWith(comparison);
    // The revision's line is drawn beside the line of all sentences.
    this.save({ revision, view: { ...this.state.view, ...(revision !== undefined && { split: 'none' }) } });
    this.refresh.start();
  }

  get view(): BookView {
    // A learned emotion may have been removed since it was chosen.
    this.state.view.emotions.forEach(warnIfMissing);
    const known = this.state.view.emotions.filter(isEmotion);
    return {
      ...this.state.view,
      emotions: known.length > 0 ? known : BOOK_EMOTIONS,
      genre: readSettings(this.book.files.target).genre,
    };
  }

  async receive(message: FromBookView): Promise<void> {
    if (message.kind === 'zoom') this.zoom = { start: message.start, end: message.end };
    else if (message.kind === 'view') {
      this.save({ view: message.view });
      // A learned emotion is scored only once it is shown.
      (this.view.emotions.every(isBuiltIn) ? this.redraw : this.refresh).start();
    } else if (message.kind === 'reveal') await this.guarded(() => this.reveal(message));
    else if ('dismissals' in message) await this.changeDismissals(message);
    else if (message.kind === 'stopComparing') await this.compareWith(undefined);
    else await vscode.commands.executeCommand(COMMANDS[message.kind]);
  }

  private get problem(): string | undefined {
    const last = this.sent.get('problem');
    return last?.kind === 'problem' ? last.cause : undefined;
  }

  private async read(signal: AbortSignal): Promise<void> {
    await this.guarded(async () => {
      let digest = '';
      await this.book.update((read) => void this.showLastReport((digest = read)));
      await this.services.activities.track({ signal }, (job) =>
        this.book.read(
          () => this.view,
          (report) => this.show(report),
          job,
        ),
      );
      this.cursor.start();
      if (this.report && this.state.revision === undefined)
        await this.lastReport.save(digest, this.view, this.report).catch(logInBackground);
    }, signal);
  }

  /** The process takes longer to start and read a book than the page takes to load. Its own report follows. */
  private async showLastReport(digest: string): Promise<void> {
    const isAwaited = () => !this.report && this.problem === undefined && this.state.revision === undefined;
    const report = isAwaited() ? await this.lastReport.load(digest, this.view) : undefined;
    if (report && isAwaited()) this.show(report);
  }

  private async draw(signal: AbortSignal): Promise<void> {
    await this.guarded(async () => this.show(await this.book.ask('report', { view: this.view }, signal)), signal);
  }

  private show(report: BookReport): void {
    this.report = report;
    this.post({ kind: 'state', state: this.state, choices: emotionChoices(this.book.weak) });
    this.post({ kind: 'report', report });
    if (report.waiting === 0 || this.services.scorer.state.kind === 'ready') this.post({ kind: 'problem' });
  }

  private async followCursor(signal: AbortSignal): Promise<void> {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    const editor = [activeTextEditor, ...visibleTextEditors].find(
      (each) => each && this.book.files.pathOf(each.document),
    );
    const path = editor && this.book.files.pathOf(editor.document);
    if (!editor || path === undefined || !this.panel.visible || this.problem !== undefined) return;
    const { line, character: column } = editor.selection.active;
    await this.guarded(async () => {
      const found = await this.book.ask(
        'sentence',
        { at: { path, line: line + 1, column }, emotions: knownEmotions() },
        signal,
      );
      if (found) this.post({ kind: 'sentence', ...found });
    }, signal);
  }

  private async reveal({ sentence: first, count, focus }: FromBookView & { kind: 'reveal' }): Promise<void> {
    const [found, range] = await Promise.all([
      this.book.ask('sentence', { at: first, emotions: knownEmotions() }),
      this.book.ask('range', { first, count: count ?? 1 }),
    ]);
    if (!found || !range) return;
    this.post({ kind: 'sentence', ...found });
    const positionOf = ({ line, column }: Position) => new vscode.Position(line - 1, column);
    const selected = new vscode.Range(positionOf(range.from), positionOf(count === undefined ? range.from : range.to));
    await revealBeside(this.panel, this.book.files.uriOf(range.file), selected, focus);
  }

  private async changeDismissals({
    kind,
    file,
    dismissals,
  }: FromBookView & { kind: 'dismiss' | 'restore' }): Promise<void> {
    const { files } = this.book;
    if (files.isUntitled)
      throw new InputError(`Save the file first: dismissed findings are kept in ${PROJECT_FILE}, beside it.`);
    // The passage may have moved since it was dismissed, so any of the book's project files may hold the entry.
    const [folders, changesOf] =
      kind === 'dismiss' ? [[files.projectFolderOf(file)], dismissChanges] : [files.projectFolders, restoreChanges];
    for (const folder of folders)
      await this.services.projects.editIn(folder, (project) => changesOf(project, dismissals));
    this.refresh.start();
  }

  /** A failure shows in the view. */
  private async guarded(work: () => Promise<void>, signal?: AbortSignal): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (signal?.aborted || error instanceof CancelledError) return;
      logInBackground(error);
      this.post({ kind: 'problem', cause: causeOf(error) });
    }
  }
}

const COMMANDS = {
  compare: 'undertone.compareBook',
  export: 'undertone.exportBook',
  correctNames: 'undertone.correctNames',
};
