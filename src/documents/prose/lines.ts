import { firstIndexWhere, type Span } from '../../base/span';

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
