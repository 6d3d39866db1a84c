import * as vscode from 'vscode';
import { UndertoneError } from '../../core/errors';
import { spanAfterEdit, type Span } from '../../core/span';
import { editsOf, rangeOf } from '../ranges';

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** A passage that is waiting for its replacement while the user goes on editing. */
export class TrackedPassage implements vscode.Disposable {
  readonly source: string;
  private readonly listener: vscode.Disposable;

  constructor(
    readonly document: vscode.TextDocument,
    /** Undefined once its text has been edited. */
    public span: Span | undefined,
    /** An unfinished sentence is changed by words typed after it too. */
    private readonly open: boolean,
  ) {
    this.source = this.textIn(span) ?? '';
    const following = this.restOfLine();
    this.listener = vscode.workspace.onDidChangeTextDocument((event) => {
      if (event.document !== document) return;
      for (const edit of editsOf(event)) this.span &&= spanAfterEdit(this.span, edit);
      if (this.open && this.restOfLine() !== following) this.span = undefined;
    });
  }

  /** One undo step, or a refusal that leaves the document as it is. */
  async replaceWith(text: string): Promise<void> {
    const editor = this.document.isClosed
      ? undefined
      : await vscode.window.showTextDocument(this.document, this.column());
    const { span } = this;
    const before = span && this.textIn({ start: Math.max(0, span.start - 1), end: span.start });
    if (
      !editor ||
      !span ||
      this.textIn(span) !== this.source ||
      (WORD_CHARACTER.test(before ?? '') && WORD_CHARACTER.test(text.charAt(0)))
    ) {
      throw new UndertoneError('The sentence has changed since, so it was left as it is.');
    }
    const applied = await editor.edit((builder) => {
      builder.replace(rangeOf(this.document, span), text);
    });
    if (!applied)
      throw new UndertoneError('The editor refused the change: the file is read-only, or was edited just then.');
    const { end } = rangeOf(this.document, { start: span.start, end: span.start + text.length });
    editor.selection = new vscode.Selection(end, end);
  }

  dispose(): void {
    this.listener.dispose();
  }

  private column(): vscode.ViewColumn | undefined {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    return [activeTextEditor, ...visibleTextEditors].find((editor) => editor?.document === this.document)?.viewColumn;
  }

  private restOfLine(): string | undefined {
    const end = this.span && rangeOf(this.document, this.span).end;
    return end && this.document.lineAt(end.line).text.slice(end.character).trim();
  }

  private textIn(span: Span | undefined): string | undefined {
    return span && this.document.getText(rangeOf(this.document, span));
  }
}
