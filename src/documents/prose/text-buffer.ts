import type { TextEdit } from '../../base';
import { lineFrom, type Line } from './lines';

/**
 * A text that keeps the lines last edited apart from the rest, so that typing copies only those. A copy of a whole novel
 * for each key would stop a small heap for a full collection every few keys.
 */
export class TextBuffer {
  /** Each part that has more text after it is empty or ends in a line feed. */
  private before = '';
  private after = '';
  private isDivided = false;

  constructor(private edited: string) {}

  get length(): number {
    return this.before.length + this.edited.length + this.after.length;
  }

  /** Offsets outside the text count as its ends. */
  slice(start: number, end: number): string {
    const within = (part: string, offset: number) => part.slice(Math.max(0, start - offset), Math.max(0, end - offset));
    return within(this.before, 0) + within(this.edited, this.before.length) + within(this.after, this.afterStart);
  }

  lineFrom(start: number): Line {
    if (start < this.before.length) return lineFrom(this.before, start);
    const [part, offset] = this.isAfter(start) ? [this.after, this.afterStart] : [this.edited, this.before.length];
    const { end, text, next } = lineFrom(part, start - offset);
    return { start, end: end + offset, text, next: next + offset };
  }

  edit({ start, end, text }: TextEdit): void {
    if (!(start >= 0 && start <= end && end <= this.length))
      throw new RangeError('The edit lies outside the document.');
    if (!this.isDivided || start < this.before.length || this.isAfter(end)) this.divide(start, end);
    const offset = this.before.length;
    this.edited = this.edited.slice(0, start - offset) + text + this.edited.slice(end - offset);
  }

  private get afterStart(): number {
    return this.before.length + this.edited.length;
  }

  private isAfter(offset: number): boolean {
    return this.after !== '' && offset >= this.afterStart;
  }

  private divide(start: number, end: number): void {
    const whole = this.before + this.edited + this.after;
    const from = whole.slice(0, start).lastIndexOf('\n') + 1;
    const to = whole.indexOf('\n', end) + 1 || whole.length;
    [this.before, this.edited, this.after] = [whole.slice(0, from), whole.slice(from, to), whole.slice(to)];
    this.isDivided = true;
  }
}
