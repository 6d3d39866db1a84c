import type { Span } from '../../base';

interface Sliced {
  slice(start: number, end: number): string;
}

/**
 * Divides a span of `text` into pieces of at most `limit` characters, none shorter than a third of that. Each cut falls
 * at the end of a match of the first of `places` (global patterns) to offer one, as near as can be to an even share.
 */
export function cutToLength(text: Sliced, span: Span, limit: number, places: readonly RegExp[]): Span[] {
  const least = Math.floor(limit / 3);
  const pieces: Span[] = [];
  let { start } = span;
  while (span.end - start > limit) {
    const rest = span.end - start;
    const window = text.slice(start + least, start + Math.min(limit, rest - least));
    const even = Math.floor(rest / Math.ceil(rest / limit)) - least;
    const end = start + least + bestCut(window, even, places);
    const cut = splitsSurrogatePair(text, end) ? end - 1 : end;
    pieces.push({ start, end: cut });
    start = cut;
  }
  pieces.push({ start, end: span.end });
  return pieces;
}

function bestCut(window: string, target: number, places: readonly RegExp[]): number {
  for (const place of places) {
    let best: number | undefined;
    for (const match of window.matchAll(place)) {
      const cut = match.index + match[0].length;
      if (best !== undefined && Math.abs(cut - target) >= Math.abs(best - target)) break;
      best = cut;
    }
    if (best !== undefined) return best;
  }
  return target;
}

function splitsSurrogatePair(text: Sliced, index: number): boolean {
  return (text.slice(index - 1, index + 1).codePointAt(0) ?? 0) > 0xffff;
}
