import type { Nesting } from '../format';
import type { Line } from '../lines';
import { isSceneBreak } from '../scene-break';

/** In a `Nesting`, a block quote. Any other number is the indent of a list item's or footnote's content. */
const QUOTE = 0;
const TAB_WIDTH = 4;
export const CODE_INDENT = 4;
/** Markers deeper than this are read as text. */
const MAX_DEPTH = 32;
const ITEM_MARKER = /^(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$)/;
const FOOTNOTE_MARKER = /^\[\^[^\]\s]{1,200}\]:/;

/** Walks over the quote marks, bullets and indents at the start of a line, by CommonMark's rules. */
export class LineContent {
  /** The containers that this line continues, then those that `open` found. */
  readonly nesting: number[] = [];
  private index = 0;
  private column = 0;
  private margin = 0;

  constructor(
    private readonly line: Line,
    outer: Nesting,
  ) {
    this.advance(0);
    for (const container of outer) {
      if (!(container === QUOTE ? this.passQuote() : this.passIndent(container))) break;
      this.nesting.push(container);
    }
  }

  get text(): string {
    return this.line.text.slice(this.index);
  }

  get start(): number {
    return this.line.start + this.index;
  }

  get indent(): number {
    return this.column - this.margin;
  }

  get blank(): boolean {
    return this.index === this.line.text.length;
  }

  open(): void {
    while (this.nesting.length < MAX_DEPTH && this.indent < CODE_INDENT) {
      const container = this.passQuote() ? QUOTE : this.passMarker();
      if (container === undefined) return;
      this.nesting.push(container);
    }
  }

  /** Straight after a line of the same container's prose, only 1 starts a numbered list, and no item is empty. */
  opensContainer(afterProse: boolean): boolean {
    const { text } = this;
    if (text.startsWith('>') || FOOTNOTE_MARKER.test(text)) return true;
    return ITEM_MARKER.test(text) && (!afterProse || /^(?:[-+*]|1[.)])\s+\S/.test(text));
  }

  private passQuote(): boolean {
    if (this.indent >= CODE_INDENT || this.line.text[this.index] !== '>') return false;
    const afterMark = this.column + 1;
    this.advance(1);
    this.margin = Math.min(this.column, afterMark + 1);
    return true;
  }

  private passIndent(width: number): boolean {
    if (!this.blank && this.indent < width) return false;
    this.margin += width;
    return true;
  }

  private passMarker(): number | undefined {
    const { text, margin, column } = this;
    const footnote = FOOTNOTE_MARKER.exec(text)?.[0];
    const marker = footnote ?? ITEM_MARKER.exec(text)?.[0];
    if (marker === undefined || isSceneBreak(text)) return undefined;
    this.advance(marker.length);
    const afterMarker = column + marker.length;
    this.margin = this.blank || this.column - afterMarker > CODE_INDENT ? afterMarker + 1 : this.column;
    return footnote === undefined ? this.margin - margin : CODE_INDENT;
  }

  /** Moves over `count` characters and the white space after them. */
  private advance(count: number): void {
    this.column += count;
    for (this.index += count; ; this.index++) {
      const character = this.line.text[this.index];
      if (character === ' ') this.column++;
      else if (character === '\t') this.column += TAB_WIDTH - (this.column % TAB_WIDTH);
      else return;
    }
  }
}
