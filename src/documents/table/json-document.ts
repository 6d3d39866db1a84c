import { grouped, highest, InputError, type Span } from '../../base';
import { checkNesting } from '../json-nesting';
import { lineCounter } from '../prose/lines';
import { folded } from './columns';
import type { JsonRecord } from './json';
import { outlineOf, type Outline } from './json-outline';
import { MAX_HELD_BYTES, MAX_ROW_LENGTH } from './rows';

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

