import * as vscode from 'vscode';
import { editsOf } from '../documents/ranges';
import { Owner } from '../owner';
import type { Services } from '../services';
import { readSettings } from '../settings';
import { EditorHints } from './editor-hints';
import type { Marks } from './marks';
import { Painter } from './painter';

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
      // A tab opens well before its text is read and shown, and the scorer can load meanwhile.
      vscode.window.tabGroups.onDidChangeTabs(({ opened, changed }) => {
        if (scorer.state.kind === 'idle' && [...opened, ...changed].some((tab) => this.willHint(tab)))
          void scorer.settle();
      }),
      // A change of language closes the document and opens it again.
      vscode.workspace.onDidOpenTextDocument((document) => {
        for (const [editor, hints] of this.editors) if (editor.document === document) hints.refresh();
      }),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.editors.get(textEditor)?.followCursor()),
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) =>
        this.editors.get(textEditor)?.followScroll(),
      ),
      vscode.workspace.onDidChangeTextDocument((event) => {
        for (const [editor, hints] of this.editors)
          if (editor.document === event.document) hints.followEdits(editsOf(event));
      }),
    );
    refreshAll();
  }

  /** What an editor shows once it has caught up with its document. */
  async settled(editor: vscode.TextEditor): Promise<Marks> {
    await this.editors.get(editor)?.idle();
    return this.painter.marksOn(editor);
  }

  override dispose(): void {
    for (const hints of this.editors.values()) hints.dispose();
    super.dispose();
  }

  private willHint({ isActive, input }: vscode.Tab): boolean {
    if (!isActive || !(input instanceof vscode.TabInputText)) return false;
    return this.services.scope.expects(input.uri) && readSettings(input.uri).style !== 'off';
  }

  private refreshAll(): void {
    const visible = vscode.window.visibleTextEditors;
    for (const [editor, hints] of this.editors) {
      if (visible.includes(editor)) continue;
      hints.dispose();
      this.editors.delete(editor);
      this.painter.forget(editor);
    }
    for (const editor of visible) {
      const hints = this.editors.get(editor) ?? new EditorHints(editor, this.services, this.painter);
      this.editors.set(editor, hints);
      hints.refresh();
    }
  }
}
