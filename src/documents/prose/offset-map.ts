import type { OffsetMap, Span } from '../../base';
import { OBJECT } from './mask';

const STRIDE = 3;
/** Visible characters with single spaces between them, and any filler that follows. */
const STRETCH = /([^\s\uFDD0-\uFDD3]+(?: [^\s\uFDD0-\uFDD3]+)*)\uFDD2*|\uFDD1+/g;
const CLINGS_LEFT = /^[.,;:!?…)\]”](?![\p{L}\p{N}])/u;

export interface MappedText {
  readonly text: string;
  readonly offsets: OffsetMap;
}

/** What a mask leaves visible, trimmed and with its white space collapsed. An object is kept as one character. */
export function visibleText(masked: string, objects: 'keep' | 'drop'): MappedText {
  const offsets: number[] = [];
  let text = '';
  let previousEnd = 0;
  for (const { 0: match, 1: visible, index } of masked.matchAll(STRETCH)) {
    if (visible === undefined && objects === 'drop') continue;
    const stretch = visible ?? OBJECT;
    const gap = masked.slice(previousEnd, index);
    // "Run `x`." reads "Run.", not "Run ."
    const clings = /[\uFDD0\uFDD1]$/.test(gap) && CLINGS_LEFT.test(stretch);
    if (text !== '' && /\s/.test(gap) && !clings) text += ' ';
    previousEnd = index + match.length;
    offsets.push(text.length, index, previousEnd);
    text += stretch;
  }
  return { text, offsets };
}

/** Where a span of the text, with no space at either edge, lies in the source. */
export function sourceSpan({ text, offsets }: MappedText, { start, end }: Span): Span {
  const [firstIndex = 0, firstStart = 0] = stretchAt(offsets, start);
  const [lastIndex = 0, lastStart = 0, lastEnd = 0, following = text.length] = stretchAt(offsets, end - 1);
  const endsStretch = end === following || (end === following - 1 && text[end] === ' ');
  return { start: firstStart + start - firstIndex, end: endsStretch ? lastEnd : lastStart + end - lastIndex };
}

/** The three numbers of the stretch that holds a text index, then the index of the next stretch. */
function stretchAt(offsets: OffsetMap, index: number): OffsetMap {
  let low = 0;
  let high = offsets.length / STRIDE;
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if ((offsets[middle * STRIDE] ?? 0) <= index) low = middle;
    else high = middle;
  }
  return offsets.slice(low * STRIDE, (low + 1) * STRIDE + 1);
}
