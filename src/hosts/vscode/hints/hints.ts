import * as vscode from 'vscode';
import { editsOf } from '../documents/ranges';
import { Owner } from '../owner';
import type { Services } from '../services';
import { EditorHints } from './editor-hints';
import type { Marks } from './marks';
import { Painter } from './painter';

/** Text that is only scrolled past is not worth scoring. */
const SCROLL_DELAY_MS = 40;

/** The inline hints of every visible editor. */
export class Hints extends Owner {
  readonly painter = new Painter();
  private readonly editors = new Map<vscode.TextEditor, EditorHints>();

  constructor(private readonly services: Services) {
    super();
    const { scorer, scope } = services;
    const refreshAll = () => this.refreshAll();
    this.own(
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

  override dispose(): void {
    for (const hints of this.editors.values()) hints.refresh.dispose();
    super.dispose();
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
      const hints = this.editors.get(editor) ?? new EditorHints(editor, this.services, this.painter);
      this.editors.set(editor, hints);
      hints.refresh.start();
    }
  }
}
