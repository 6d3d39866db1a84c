import { createScanner } from 'jsonc-parser';
import { grouped, highest, InputError, type Span } from '../../base';
import { checkNesting } from '../json-nesting';
import { lineCounter } from '../prose/lines';
import { folded } from './columns';
import type { JsonRecord } from './json';
import { MAX_HELD_BYTES, MAX_ROW_LENGTH } from './rows';

/** A list of rows lies in no more objects than this, as in `{"result": {"responses": […]}}`. */
const MAX_WRAPPERS = 3;
const MARKS = new Set('{}[],:');

interface Outline {
  /** The values at the top. */
  readonly roots: Span[];
  /** The items of each list that lies in no other list. */
  readonly lists: Span[][];
}

/** The rows of a JSON document: a list of objects, one object that wraps such a list, or objects one after another. */
export async function documentRecords(pieces: AsyncIterable<string>, name: string, column?: string) {
  let text = '';
  for await (const piece of pieces)
    if ((text += piece).length > MAX_HELD_BYTES)
      throw new InputError(
        `${name} is over ${MAX_HELD_BYTES / 1e6} MB. Save it as JSONL, with one object on each line, which may be of any length.`,
      );
  checkNesting(text, name);
  const lineOf = lineCounter(text);
  const invalid = (offset: number) => new InputError(`Line ${lineOf(offset)} of ${name} is not valid JSON.`);
  const rows = rowsIn(text, outlineOf(text, invalid), column);
  return function* (): Generator<JsonRecord> {
    for (const { start, end } of rows) {
      // A string cannot hold a bare line break, so this takes out nothing but indentation.
      const json = text.slice(start, end).replace(/[\r\n]\s*/g, '');
      if (json.length > MAX_ROW_LENGTH)
        throw new InputError(
          `The row at line ${lineOf(start)} of ${name} is longer than ${grouped(MAX_ROW_LENGTH)} characters.`,
        );
      yield { line: lineOf(start), json };
    }
  };
}

/** Of several lists, the longest that has the column. */
function rowsIn(text: string, { roots, lists }: Outline, column: string | undefined): Span[] {
  if (roots.every(({ start }) => text[start] === '[')) return lists.flat();
  const key = `"${folded(column?.split('.').at(-1) ?? '')}"`;
  const hasColumn = (items: Span[]) => items.some(({ start, end }) => folded(text.slice(start, end)).includes(key));
  const ofObjects = roots.length > 1 ? [] : lists.filter(([first]) => first && text[first.start] === '{');
  const longestFirst = highest(ofObjects, Infinity, ({ length }) => length);
  return longestFirst.find(hasColumn) ?? (hasColumn(roots) ? roots : (longestFirst[0] ?? roots));
}

/** It checks strings and brackets. The rest is checked when a row is parsed. */
function outlineOf(text: string, invalid: (offset: number) => Error): Outline {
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
