import type { Span } from '../../base';

// Unicode sets these code points aside for a program's own use.
/** Markup, which leaves no trace. */
export const HIDDEN = '\uFDD0';
/** Code or an address: it holds a word's place while sentence ends are found, and is not scored. */
export const OBJECT = '\uFDD1';
/** The spare length of an entity or escape. */
const FILLER = '\uFDD2';
/** No sentence runs across this. */
export const DIVIDER = '\uFDD3';

/** Control characters, soft hyphens and the line ends that they break a word at, zero-width spaces, direction marks, BOMs, and the four marks above. */
const INVISIBLE = /\u00AD(?:\r\n?|\n)(?=\p{Ll})|[^\P{Cc}\s]|[\u00AD\u200B\u200E\u200F\u2060\uFEFF\uFDD0-\uFDD3]/gu;

// eslint-disable-next-line no-control-regex -- it starts with an escape
const TERMINAL_COLOUR = /\x1B\[[\d;]{0,20}m/g;

const hidden = (text: string) => HIDDEN.repeat(text.length);

/** A block's text with everything but its prose covered. The length never changes, so neither do offsets. */
export class Mask {
  /** Each stretch of inline markup that has two ends, delimiters included. */
  readonly pairs: Span[] = [];
  private current: string;
  private pending: { start: number; text: string }[] = [];

  constructor(source: string) {
    this.current = source.replace(TERMINAL_COLOUR, hidden).replace(INVISIBLE, hidden);
  }

  get text(): string {
    if (this.pending.length > 0) {
      const units = this.current.split('');
      for (const { start, text } of this.pending) {
        for (let index = 0; index < text.length; index++) units[start + index] = text.charAt(index);
      }
      this.current = units.join('');
      this.pending = [];
    }
    return this.current;
  }

  cover({ start, end }: Span, mark: string): void {
    this.pending.push({ start, text: mark.repeat(end - start) });
  }

  coverMatches(pattern: RegExp, mark: string): void {
    this.current = this.text.replace(pattern, (match) => mark.repeat(match.length));
  }

  /** `text` must be no longer than the span. */
  decode({ start, end }: Span, text: string): void {
    this.pending.push({ start, text: text.replace(INVISIBLE, hidden).padEnd(end - start, FILLER) });
  }

  hidePair(open: Span, close: Span): void {
    this.cover(open, HIDDEN);
    this.cover(close, HIDDEN);
    this.pairs.push({ start: open.start, end: close.end });
  }
}
