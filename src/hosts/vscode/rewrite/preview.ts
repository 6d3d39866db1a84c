import * as vscode from 'vscode';
import type { Span } from '../../../base';
import { wordChanges } from '../../../base/word-changes';
import { rangeOf } from '../documents/ranges';

const colour = (id: string) => new vscode.ThemeColor(id);

/** Draws a candidate over its passage as a word diff. The document is not touched. */
export class Preview implements vscode.Disposable {
  private readonly passage = vscode.window.createTextEditorDecorationType({
    backgroundColor: colour('editor.rangeHighlightBackground'),
  });
  private readonly change = vscode.window.createTextEditorDecorationType({
    textDecoration: 'line-through',
    backgroundColor: colour('diffEditor.removedTextBackground'),
    after: {
      color: colour('editor.foreground'),
      backgroundColor: colour('diffEditor.insertedTextBackground'),
      fontWeight: 'bold',
      textDecoration: 'underline',
    },
  });
  /** What is drawn: each stretch of the document that would go, with the text that would follow it. */
  drawn: readonly (Span & { readonly text: string })[] = [];

  constructor(private readonly document: vscode.TextDocument) {}

  /** Without a candidate it marks the passage alone, and without a span nothing. */
  show(span: Span | undefined, candidate?: string): void {
    const { document } = this;
    const source = span ? document.getText(rangeOf(document, span)) : '';
    this.drawn =
      !span || candidate === undefined
        ? []
        : wordChanges(source, candidate).map(({ removed, added }) => ({
            start: span.start + removed.start,
            end: span.start + removed.end,
            text: spaced(candidate, added, source, removed),
          }));
    const changes = this.drawn.map((change) => ({
      range: rangeOf(document, change),
      // The editor would collapse a space at either end.
      renderOptions: { after: { contentText: change.text.replace(/\s+/g, '\u00a0') } },
    }));
    for (const editor of vscode.window.visibleTextEditors.filter((each) => each.document === document)) {
      editor.setDecorations(this.passage, span ? [rangeOf(document, span)] : []);
      editor.setDecorations(this.change, changes);
    }
  }

  dispose(): void {
    vscode.Disposable.from(this.passage, this.change).dispose();
  }
}

/** New words, with the spaces that keep them off the old words that they are drawn between. */
function spaced(candidate: string, added: Span, source: string, removed: Span): string {
  if (added.start === added.end) return '';
  const isSpace = (text: string, at: number) => /\s/.test(text.charAt(at));
  const replaces = removed.start < removed.end;
  const before = replaces || (isSpace(candidate, added.start - 1) && !isSpace(source, removed.end - 1));
  const after = isSpace(candidate, added.end) && !isSpace(source, removed.end);
  return `${before ? ' ' : ''}${candidate.slice(added.start, added.end)}${after ? ' ' : ''}`;
}
