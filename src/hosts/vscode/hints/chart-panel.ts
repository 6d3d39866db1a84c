import * as vscode from 'vscode';
import type { FromWebview, ToWebview } from '../../webview/chart/messages';
import type { Activities } from '../activities';
import type { FileScope } from '../documents/file-scope';
import { putCursorAt } from '../documents/reveal';
import { LatestTask } from '../latest-task';
import { isEmotion, knownEmotions } from '../models/known-emotions';
import { noticeOf, type ScorerClient } from '../models/scorer-client';
import { followedEditor, onFollowingChange } from '../panels/followed-editor';
import { loadPage } from '../panels/webview-page';
import { changeSetting, readSettings } from '../settings';

export const CHART_VIEW = 'undertone.chart';

/** The arc is redrawn when typing pauses. */
const ARC_DELAY_MS = 400;

/** A small document's arc is done before anyone could read of it. */
const ARC_WORTH_REPORTING = 100;

export interface ChartServices {
  readonly root: vscode.Uri;
  readonly scorer: ScorerClient;
  readonly scope: FileScope;
  readonly activities: Activities;
}

/** One open chart. It follows the last prose editor that had the focus, and computes only while it is visible. */
export class ChartPanel implements vscode.Disposable {
  /** The last message of each kind. */
  readonly sent = new Map<ToWebview['kind'], ToWebview>();
  private editor?: vscode.TextEditor;
  private readonly cursor = new LatestTask((signal) => this.sendCursor(signal));
  private readonly arc = new LatestTask((signal) => this.sendArc(signal));
  private readonly subscriptions: vscode.Disposable;

  constructor(
    readonly panel: vscode.WebviewPanel,
    private readonly services: ChartServices,
  ) {
    const refresh = () => {
      this.refresh();
    };
    this.subscriptions = vscode.Disposable.from(
      this.cursor,
      this.arc,
      panel.webview.onDidReceiveMessage((message: FromWebview) => this.receive(message)),
      onFollowingChange(panel, services, refresh),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor === this.editor) this.cursor.start();
      }),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (document !== this.editor?.document) return;
        this.cursor.start();
        this.arc.start(ARC_DELAY_MS);
      }),
    );
    loadPage(panel.webview, services.root, 'webview.js');
    refresh();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private refresh(): void {
    const { scorer, scope } = this.services;
    this.editor = followedEditor(this.editor, scope);
    const document = this.editor?.document;
    const weak = scorer.state.kind === 'ready' ? scorer.state.weak : [];
    const choices = knownEmotions().map((emotion) => ({ emotion, weak: weak.includes(emotion) }));
    this.post({ kind: 'emotions', choices, chosen: readSettings(document).emotion });
    this.post({
      kind: 'document',
      title: document ? vscode.workspace.asRelativePath(document.uri) : 'Undertone',
      notice: document
        ? (scope.refusalOf(document) ?? noticeOf(scorer.state))
        : 'Open a Markdown or text file beside this chart.',
    });
    this.cursor.start();
    this.arc.start();
  }

  private followed(): vscode.TextEditor | undefined {
    return this.panel.visible && this.editor && !this.services.scope.refusalOf(this.editor.document)
      ? this.editor
      : undefined;
  }

  private async sendCursor(signal: AbortSignal): Promise<void> {
    const editor = this.followed();
    if (!editor) return;
    const { document } = editor;
    const { emotion, genre } = readSettings(document);
    const offset = document.offsetAt(editor.selection.active);
    const hints = await this.services.scorer.ask(document, 'sentenceAt', { offset, emotion, genre }, { signal });
    if (!hints) return;
    const notice = hints[0]?.skipped && `Not scored: ${hints[0].skipped}`;
    this.post({ kind: 'cursor', version: document.version, offset, sentence: hints[0]?.view, notice });
  }

  private async sendArc(signal: AbortSignal): Promise<void> {
    const document = this.followed()?.document;
    if (!document) return;
    const { emotion } = readSettings(document);
    await this.services.activities.track({}, async ({ onProgress }) => {
      for (;;) {
        const arc = await this.services.scorer.ask(document, 'arc', { emotion }, { signal });
        if (arc) this.post({ kind: 'arc', version: document.version, arc });
        if (!arc?.waiting) return;
        const total = arc.scores.length;
        if (total > ARC_WORTH_REPORTING)
          onProgress?.({ activity: 'Scoring the document', done: total - arc.waiting, total, unit: 'steps' });
      }
    });
  }

  private async receive(message: FromWebview): Promise<void> {
    const { editor } = this;
    if (message.kind === 'ready') this.refresh();
    else if (message.kind === 'chooseEmotion' && isEmotion(message.emotion))
      await changeSetting('emotion', message.emotion);
    else if (message.kind === 'rewrite' && editor) {
      await vscode.window.showTextDocument(editor.document, editor.viewColumn);
      await vscode.commands.executeCommand('undertone.rewrite');
    } else if (message.kind === 'reveal' && editor?.document.version === message.version) {
      putCursorAt(editor, message.span);
      if (message.focus) await vscode.window.showTextDocument(editor.document, editor.viewColumn);
    }
  }

  private post(message: ToWebview): void {
    this.sent.set(message.kind, message);
    void this.panel.webview.postMessage(message);
  }
}
