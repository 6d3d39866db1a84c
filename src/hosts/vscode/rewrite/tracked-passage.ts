import * as vscode from 'vscode';
import { spanAfterEdit, UndertoneError, type Span } from '../../../base';
import { editorShowing } from '../documents/editors';
import { editsOf, rangeOf } from '../documents/ranges';

const NEAREST = 20;
const CLOSED = /[.!?…][^\p{L}\p{N}]*$/u;
const RUNS_ON = /[\p{L}\p{N},]\s*$/u;

/** A passage that is waiting for its replacement while the user goes on editing. */
export class TrackedPassage implements vscode.Disposable {
  readonly source: string;
  private readonly column?: vscode.ViewColumn;
  private readonly listener: vscode.Disposable;

  constructor(
    readonly document: vscode.TextDocument,
    /** Undefined once its text has been edited. */
    public span: Span | undefined,
  ) {
    this.source = this.textIn(span) ?? '';
    this.column = editorShowing(document)?.viewColumn;
    const { leading, following } = this.onItsLines();
    this.listener = vscode.workspace.onDidChangeTextDocument((event) => {
      if (event.document !== document) return;
      for (const edit of editsOf(event)) this.span &&= spanAfterEdit(this.span, edit);
      // Words typed in front of a sentence change it too, and so do words after one that has no closing mark.
      const now = this.onItsLines();
      if (now.leading !== leading && RUNS_ON.test(now.leading)) this.span = undefined;
      if (now.following !== following && !CLOSED.test(this.source)) this.span = undefined;
    });
  }

  /** One undo step, or a refusal that leaves the document as it is. */
  async replaceWith(text: string): Promise<void> {
    // The keyboard stays in the list, or a second Enter would break the line. The list's own column is no place for the text.
    const place = { viewColumn: editorShowing(this.document)?.viewColumn ?? this.column, preserveFocus: true };
    const editor = this.document.isClosed ? undefined : await vscode.window.showTextDocument(this.document, place);
    const { span } = this;
    if (!editor || !span || this.textIn(span) !== this.source)
      throw new UndertoneError('The sentence has changed since, so it was left as it is.');
    const applied = await editor.edit((builder) => builder.replace(rangeOf(this.document, span), text));
    if (!applied)
      throw new UndertoneError('The editor refused the change: the file is read-only, or was edited just then.');
    const { end } = rangeOf(this.document, { start: span.start, end: span.start + text.length });
    editor.selection = new vscode.Selection(end, end);
  }

  dispose(): void {
    this.listener.dispose();
  }

  private onItsLines(): { leading: string; following: string } {
    const { start, end } = rangeOf(this.document, this.span ?? { start: 0, end: 0 });
    return {
      leading: this.document.lineAt(start.line).text.slice(0, start.character).slice(-NEAREST),
      following: this.document.lineAt(end.line).text.slice(end.character).trim(),
    };
  }

  private textIn(span: Span | undefined): string | undefined {
    return span && this.document.getText(rangeOf(this.document, span));
  }
}
