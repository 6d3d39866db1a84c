import type { Line } from './lines';
import { switchOf } from './switches';
import type { TextBuffer } from './text-buffer';

/** A scanner's only view of the source. It notes how far it was read, which tells which edits can change the scan. */
export class LineReader {
  /** No edit that starts after this offset changes a line that was handed out. */
  furthest = 0;

  constructor(private readonly source: TextBuffer) {}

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
