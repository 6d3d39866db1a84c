import * as vscode from 'vscode';
import { spanAfterEdit, sumOf, touches, type Span, type TextEdit } from '../../../base';
import { rangeOf } from '../documents/ranges';
import { isShape, TINTS, TOLD, type Marks } from './marks';

/** Making and disposing of decoration types is slow, so unused ones are kept, and let go a few at a time. */
const SPARE_TYPES = 600;
const DISPOSALS_PER_PAINT = 40;

/** Stands for a span that the editor has moved in its own way. It equals nothing. */
const DISTURBED: Span = { start: NaN, end: NaN };

/** Puts marks on editors. It sends only what differs from what is there, and never clears first, so nothing flickers. */
export class Painter implements vscode.Disposable {
  /** Least recently used first. */
  private readonly types = new Map<string, vscode.TextEditorDecorationType>();
  private readonly painted = new Map<vscode.TextEditor, Marks>();

  marksOn(editor: vscode.TextEditor): Marks {
    return this.painted.get(editor) ?? new Map<string, Span[]>();
  }

  /** A list that `marksOn` gave is left as it is. */
  paint(editor: vscode.TextEditor, marks: Marks): void {
    const before = this.marksOn(editor);
    for (const [key, spans] of marks) {
      const type = this.typeOf(key);
      if (spans !== before.get(key) && !areEqual(spans, before.get(key)))
        editor.setDecorations(
          type,
          spans.map((span) => rangeOf(editor.document, span)),
        );
    }
    for (const key of before.keys()) if (!marks.has(key)) editor.setDecorations(this.typeOf(key), []);
    this.painted.set(editor, marks);
    this.trim();
  }

  /** The editor moves decorations with the text; this keeps the record of them in step. */
  follow(editor: vscode.TextEditor, edits: readonly TextEdit[]): void {
    const marks = this.marksOn(editor);
    const moved = (span: Span) =>
      edits.reduce(
        (place, edit) => (touches(place, edit) ? DISTURBED : (spanAfterEdit(place, edit) ?? DISTURBED)),
        span,
      );
    for (const [key, spans] of marks) marks.set(key, edits.length > 0 ? spans.map(moved) : [DISTURBED]);
  }

  /** An editor's decorations go with it. */
  forget(editor: vscode.TextEditor): void {
    this.painted.delete(editor);
  }

  dispose(): void {
    vscode.Disposable.from(...this.types.values()).dispose();
  }

  private typeOf(key: string): vscode.TextEditorDecorationType {
    const type = this.types.get(key) ?? vscode.window.createTextEditorDecorationType(optionsOf(key));
    this.types.delete(key);
    this.types.set(key, type);
    return type;
  }

  private trim(): void {
    const painted = [...this.painted.values()];
    let excess = Math.min(DISPOSALS_PER_PAINT, this.types.size - SPARE_TYPES - sumOf(painted, (marks) => marks.size));
    for (const [key, type] of this.types) {
      if (excess <= 0) return;
      if (painted.some((marks) => marks.has(key))) continue;
      type.dispose();
      this.types.delete(key);
      excess--;
    }
  }
}

function areEqual(spans: readonly Span[], others: readonly Span[] = []): boolean {
  return (
    spans.length === others.length &&
    spans.every(({ start, end }, index) => start === others[index]?.start && end === others[index].end)
  );
}

function optionsOf(key: string): vscode.DecorationRenderOptions {
  const rangeBehavior = vscode.DecorationRangeBehavior.ClosedClosed;
  // An outline, since the tints have the background and the underline.
  if (key === TOLD) return { rangeBehavior, outline: '1px dotted' };
  // CSS after a colour is not a documented use of `backgroundColor`. Tints use only what is documented.
  if (isShape(key)) return { rangeBehavior, backgroundColor: key };
  const { colour, line } = TINTS[key as keyof typeof TINTS];
  return {
    rangeBehavior,
    backgroundColor: new vscode.ThemeColor(`undertone.${colour}Background`),
    borderColor: new vscode.ThemeColor(`undertone.${line === 'solid' ? 'high' : 'low'}Border`),
    borderStyle: line,
    borderWidth: '0 0 1px 0',
  };
}
