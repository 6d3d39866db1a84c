/** Where the values of a JSON document lie, so that each can be kept as it was typed. */
import { createScanner } from 'jsonc-parser';
import type { Span } from '../../base';

/** A list of rows lies in no more objects than this, as in `{"result": {"responses": […]}}`. */
const MAX_WRAPPERS = 3;
const MARKS = new Set('{}[],:');

export interface Outline {
  /** The values at the top. */
  readonly roots: Span[];
  /** The items of each list that lies in no other list. */
  readonly lists: Span[][];
}

/** It checks strings and brackets. The rest is checked when a row is parsed. */
export function outlineOf(text: string, invalid: (offset: number) => Error): Outline {
  const outline: Outline = { roots: [], lists: [] };
  const open: { start: number; items?: Span[] }[] = [];
  const add = (start: number, end: number) =>
    (open.length > 0 ? open.at(-1)?.items : outline.roots)?.push({ start, end });
  const scanner = createScanner(text, true);
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    const mark = text.charAt(start);
    if (scanner.getTokenError().valueOf() !== 0) throw invalid(start);
    if (mark === '[' && open.length <= MAX_WRAPPERS && open.every(({ items }) => !items)) {
      const items: Span[] = [];
      outline.lists.push(items);
      open.push({ start, items });
    } else if (mark === '[' || mark === '{') open.push({ start });
    else if (mark === ']' || mark === '}') {
      const opening = open.pop()?.start;
      if (opening === undefined || text[opening] !== (mark === ']' ? '[' : '{')) throw invalid(start);
      add(opening, end);
    } else if (!MARKS.has(mark)) add(start, end);
  }
  if (open.length > 0) throw invalid(text.length);
  return outline;
}

/** The keys of an object that has been checked, as typed, each with its value's place. */
export function membersOf(text: string, { start, end }: Span): [string, Span][] {
  const inner = start + 1;
  const { roots } = outlineOf(text.slice(inner, end - 1), () => new Error('The object was not checked.'));
  const spans = roots.map((span) => ({ start: inner + span.start, end: inner + span.end }));
  return spans.flatMap((value, at) => {
    const key = at % 2 === 1 ? spans[at - 1] : undefined;
    return key ? [[text.slice(key.start, key.end), value]] : [];
  });
}
