import { firstIndexWhere, type Span } from '../../base';
import { switchOf } from './switches';

/** A line without its ending. */
export interface Line extends Span {
  readonly text: string;
  /** Where the following line starts; past the source's length if there is none. */
  readonly next: number;
}

const LINE_ENDING = /\r\n?|\n/g;

export function lineFrom(source: string, start: number): Line {
  LINE_ENDING.lastIndex = start;
  const ending = LINE_ENDING.exec(source);
  const end = ending?.index ?? source.length;
  return { start, end, text: source.slice(start, end), next: end + (ending?.[0].length ?? 1) };
}

export function isBlank({ text }: Line): boolean {
  return !/\S/.test(text);
}

export function* linesOf(source: string): Generator<Line> {
  for (let start = 0; start <= source.length;) {
    const line = lineFrom(source, start);
    yield line;
    start = line.next;
  }
}

/** Gives the number, from 1, of the line that holds an offset. LF, CRLF and CR each end a line. */
export function lineCounter(source: string): (offset: number) => number {
  const starts = Array.from(linesOf(source), (line) => line.start);
  return (offset) => firstIndexWhere(starts, (start) => start > offset);
}

/** A scanner's only view of the source. It notes how far it was read, which tells which edits can change the scan. */
export class LineReader {
  /** No edit that starts after this offset changes a line that was handed out. */
  furthest = 0;

  constructor(private readonly source: { readonly length: number; lineFrom(start: number): Line }) {}

  from(start: number): Line | undefined {
    if (start > this.source.length) return undefined;
    const line = this.source.lineFrom(start);
    this.furthest = Math.max(this.furthest, line.next);
    return line;
  }

  after(line: Line): Line | undefined {
    return this.from(line.next);
  }

  /** The last of the lines after `line` that pass `test` without a gap, or else `line`. A switch ends every run. */
  lastWhile(line: Line, test: (next: Line, previous: Line) => boolean): Line {
    let last = line;
    for (let next = this.after(last); next && !switchOf(next.text) && test(next, last); next = this.after(last))
      last = next;
    return last;
  }
}
