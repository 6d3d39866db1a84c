import * as vscode from 'vscode';
import type { FileScope } from '../documents/file-scope';
import { editsOf } from '../documents/ranges';
import type { ScorerClient } from '../models/scorer-client';
import { EditorHints } from './editor-hints';
import type { Marks } from './marks';
import { Painter } from './painter';

/** Text that is only scrolled past is not worth scoring. */
const SCROLL_DELAY_MS = 40;

/** The inline hints of every visible editor. */
export class Hints implements vscode.Disposable {
  readonly painter = new Painter();
  private readonly editors = new Map<vscode.TextEditor, EditorHints>();
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly scorer: ScorerClient,
    private readonly scope: FileScope,
  ) {
    const refreshAll = () => this.refreshAll();
    this.subscriptions = vscode.Disposable.from(
      this.painter,
      scorer.onDidChangeState(refreshAll),
      scope.onDidChange(refreshAll),
      vscode.window.onDidChangeVisibleTextEditors(refreshAll),
      // A change of language closes the document and opens it again.
      vscode.workspace.onDidOpenTextDocument((document) => {
        for (const [editor, hints] of this.editors) if (editor.document === document) hints.refresh.start();
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.editors.get(textEditor)?.refresh.start()),
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) =>
        this.editors.get(textEditor)?.refresh.start(SCROLL_DELAY_MS),
      ),
      vscode.workspace.onDidChangeTextDocument((event) => {
        for (const [editor, hints] of this.editors) {
          if (editor.document !== event.document) continue;
          this.painter.follow(editor, editsOf(event));
          hints.refresh.start();
        }
      }),
    );
    refreshAll();
  }

  /** What an editor shows once it has caught up with its document. */
  async settled(editor: vscode.TextEditor): Promise<Marks> {
    await this.editors.get(editor)?.refresh.idle();
    return this.painter.marksOn(editor);
  }

  dispose(): void {
    for (const hints of this.editors.values()) hints.refresh.dispose();
    this.subscriptions.dispose();
  }

  private refreshAll(): void {
    const visible = vscode.window.visibleTextEditors;
    for (const [editor, hints] of this.editors) {
      if (visible.includes(editor)) continue;
      hints.refresh.dispose();
      this.editors.delete(editor);
      this.painter.forget(editor);
    }
    for (const editor of visible) {
      const hints = this.editors.get(editor) ?? new EditorHints(editor, this.scorer, this.scope, this.painter);
      this.editors.set(editor, hints);
      hints.refresh.start();
    }
  }
}
