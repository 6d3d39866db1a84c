import { grouped, highest, InputError, type Span } from '../../base';
import { checkNesting } from '../json-nesting';
import { lineCounter } from '../prose/lines';
import { folded } from './columns';
import type { JsonRecord } from './json';
import { membersOf, outlineOf, type Outline } from './json-outline';
import { MAX_HELD_BYTES, MAX_ROW_LENGTH } from './rows';

/** The rows of a JSON document: a list of objects, bare or wrapped, objects one after another, or an object of columns. */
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
  const outline = outlineOf(text, invalid);
  const rows =
    rowsOfColumns(text, outline, column) ??
    rowsIn(text, outline, column).map(({ start, end }) => ({ start, typed: text.slice(start, end) }));
  return function* (): Generator<JsonRecord> {
    for (const { start, typed } of rows) {
      // A string cannot hold a bare line break, so this takes out nothing but indentation.
      const json = typed.replace(/[\r\n]\s*/g, '');
      if (json.length > MAX_ROW_LENGTH)
        throw new InputError(
          `The row at line ${lineOf(start)} of ${name} is longer than ${grouped(MAX_ROW_LENGTH)} characters.`,
        );
      yield { line: lineOf(start), json };
    }
  };
}

/** By default pandas writes `{"id": {"0": 7, "1": 8}, "text": {"0": "Kind.", "1": "Rude."}}`. */
function rowsOfColumns(text: string, { roots: [root, other] }: Outline, column: string | undefined) {
  if (!root || other || text[root.start] !== '{') return undefined;
  const members = membersOf(text, root);
  if (members.some(([, { start }]) => text[start] !== '{')) return undefined;
  const columns = members.map(([title, span]) => ({ title, cells: new Map(membersOf(text, span)) }));
  const index = [...(columns[0]?.cells ?? [])];
  const isGrid = columns.every(({ cells }) => cells.size === index.length && index.every(([key]) => cells.has(key)));
  const isIndexed =
    index.every(([key]) => /^"\d+"$/.test(key)) ||
    members.some(([title]) => folded(title) === folded(`"${column ?? ''}"`));
  if (!isGrid || !isIndexed) return undefined;
  return index.map(([key, { start }]) => {
    const fields = columns.map(
      ({ title, cells }) => `${title}:${text.slice(cells.get(key)?.start, cells.get(key)?.end)}`,
    );
    return { start, typed: `{${fields.join()}}` };
  });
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
