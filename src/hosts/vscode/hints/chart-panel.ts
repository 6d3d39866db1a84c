import * as vscode from 'vscode';
import { causeOf } from '../../../base';
import type { FromChartView, ToChartView } from '../../webview/chart/messages';
import { putCursorAt } from '../documents/ranges';
import { LatestTask } from '../latest-task';
import { emotionChoices, isEmotion } from '../models/known-emotions';
import { noticeOf } from '../models/scorer-client';
import { followedEditor, onFollowingChange } from '../panels/followed-editor';
import { PanelHost } from '../panels/panel-host';
import type { Services } from '../services';
import { changeSetting, readSettings } from '../settings';

/** The arc is redrawn when typing pauses. */
const ARC_DELAY_MS = 400;

/** A small document's arc is done before anyone could read of it. */
const ARC_WORTH_REPORTING = 100;

/** One open chart. It follows the last prose editor that had the focus, and computes only while it is visible. */
export class ChartPanel extends PanelHost<FromChartView, ToChartView, object> {
  private editor?: vscode.TextEditor;
  private readonly fail = (error: unknown) => this.showDocument(causeOf(error));
  private readonly cursor = new LatestTask((signal) => this.sendCursor(signal), this.fail);
  private readonly arc = new LatestTask((signal) => this.sendArc(signal), this.fail);

  constructor(panel: vscode.WebviewPanel, state: object, services: Services) {
    super(panel, state, services);
    this.own(
      this.cursor,
      this.arc,
      onFollowingChange(panel, services, () => this.refresh()),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor === this.editor) this.cursor.start();
      }),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (document !== this.editor?.document) return;
        this.cursor.start();
        this.arc.start(ARC_DELAY_MS);
      }),
    );
    this.refresh();
  }

  private refresh(): void {
    const { scorer, scope } = this.services;
    const before = this.editor?.document;
    this.editor = followedEditor(this.editor, scope);
    const document = this.editor?.document;
    if (document !== before) this.sent.clear();
    const weak = scorer.state.kind === 'ready' ? scorer.state.weak : [];
    this.post({ kind: 'emotions', choices: emotionChoices(weak), chosen: readSettings(document).emotion });
    this.showDocument(
      document
        ? (scope.refusalOf(document) ?? noticeOf(scorer.state))
        : 'Open a Markdown or text file beside this chart.',
    );
    this.cursor.start();
    this.arc.start();
  }

  private showDocument(notice: string | undefined): void {
    const title = this.editor ? vscode.workspace.asRelativePath(this.editor.document.uri) : 'Undertone';
    this.post({ kind: 'document', title, notice });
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
        this.post({ kind: 'arc', version: document.version, arc });
        if (arc.waiting === 0) return;
        const total = arc.scores.length;
        if (total > ARC_WORTH_REPORTING)
          onProgress?.({ activity: 'Scoring the document', done: total - arc.waiting, total, unit: 'steps' });
      }
    });
  }

  async receive(message: FromChartView): Promise<void> {
    const { editor } = this;
    if (message.kind === 'chooseEmotion' && isEmotion(message.emotion)) await changeSetting('emotion', message.emotion);
    else if (message.kind === 'rewrite' && editor) {
      await vscode.window.showTextDocument(editor.document, editor.viewColumn);
      await vscode.commands.executeCommand('undertone.rewrite');
    } else if (message.kind === 'reveal' && editor?.document.version === message.version) {
      putCursorAt(editor, message.span);
      if (message.focus) await vscode.window.showTextDocument(editor.document, editor.viewColumn);
    }
  }
}
