/** What CSV and a sheet have in common: lines of cells, some of which are the header. */
import { counted, grouped, InputError } from '../../base';
import { columnsNamed, folded } from './columns';
import { isFilled, placeOf, widthOf, type GridLine, type Header } from './header';
import type { Row, RowSource } from './rows';
import type { Title } from './survey-header';
import { TotalRows } from './totals';

export interface Grid {
  readonly name: string;
  readonly lines: () => AsyncIterable<GridLine> | Iterable<GridLine>;
  readonly header?: Header;
  /** Of a sheet, whose lines leave out the empty columns: the number of each that they have, from 1. */
  readonly columnNumbers?: readonly number[];
}

/** `column` is the one with the texts, if that is known. */
export async function openGrid({ name, lines, header, columnNumbers }: Grid, column?: string): Promise<RowSource> {
  const { lines: top = [], titles = [] } = header ?? {};
  const end = top.at(-1)?.line ?? Infinity;
  // Files that were joined repeat their header. In a table of one column it could be an answer.
  const repeatable = top.filter(() => titles.filter((title) => isFilled(title.name)).length > 1);
  async function* body() {
    for await (const each of lines())
      if (each.line > end && !repeatable.some(({ cells }) => isSame(each.cells, cells))) yield each;
  }
  const used = new Set(titles.flatMap((title, at) => (isFilled(title.name) ? at : [])));
  const totals = new TotalRows(placeOf(column, titles));
  let [shown, hidden] = [0, 0];
  for await (const { line, cells, isHidden } of body()) {
    // In a sheet, cells beyond the header are columns without a title.
    if (!columnNumbers && widthOf(cells) > titles.length)
      throw new InputError(
        `Line ${line} of ${name} has ${widthOf(cells)} fields, and its header ${titles.length}. A field with the separator in it needs quotation marks.`,
      );
    if (isHidden) {
      hidden++;
      continue;
    }
    shown++;
    totals.add(line, cells);
    cells.forEach((cell, at) => isFilled(cell) && used.add(at));
  }
  const totalLines = totals.lines;
  const { places, keyOf } = columnsAt(used, titles, name, columnNumbers);
  return {
    name,
    columns: [...places.keys()],
    count: shown - totalLines.size,
    notices: noticesOf(header, hidden, [...totalLines], name),
    column(wanted) {
      const key = keyOf(wanted);
      return ({ cells }) => cells.get(key) ?? '';
    },
    async *rows(): AsyncGenerator<Row> {
      let row = 0;
      for await (const { line, cells, isHidden } of body()) {
        if (isHidden || totalLines.has(line)) continue;
        const entries = [...places].map(([key, at]) => [key, cells[at] ?? ''] as const);
        const fieldsJson = `{${entries.map((entry) => entry.map((part) => JSON.stringify(part)).join(':')).join()}}`;
        yield { row: ++row, line, cells: new Map(entries), fieldsJson };
      }
    },
  };
}

/** A key of its own for each column in use, and the way from a name that the user gives to a key. */
function columnsAt(used: Set<number>, titles: readonly Title[], name: string, numbers?: readonly number[]) {
  const places = new Map<string, number>();
  const copies = new Map<string, number>();
  for (const at of [...used].sort((a, b) => a - b)) {
    const title = [titles[at]?.name.trim()].find(Boolean) ?? `column ${numbers?.[at] ?? at + 1}`;
    let key = title;
    for (let nth = (copies.get(title) ?? 1) + 1; places.has(key); nth++) {
      key = `${title} (${nth})`;
      copies.set(title, nth);
    }
    places.set(key, at);
  }
  const columns = [...places.keys()];
  const keyOf = (wanted: string) => {
    const isWanted = (title?: string) => title !== undefined && folded(title) === folded(wanted);
    const aliased = columns.some(isWanted) ? [] : [...places].filter(([, at]) => isWanted(titles[at]?.alias));
    const [key = '', other] = aliased.length > 0 ? aliased.map(([each]) => each) : columnsNamed(wanted, columns, name);
    if (copies.has(key) && aliased.length === 0)
      throw new InputError(`${name} has more than one column called ${JSON.stringify(key)}. Rename one.`);
    if (other !== undefined && key !== wanted)
      throw new InputError(
        `${name} has the columns ${JSON.stringify(key)} and ${JSON.stringify(other)}. Spell the name as one of them does.`,
      );
    return key;
  };
  return { places, keyOf };
}

function isSame(cells: readonly string[], titles: readonly string[]): boolean {
  return titles.every((title, at) => title === (cells[at] ?? '').replace('\uFEFF', ''));
}

function noticesOf(header: Header | undefined, hidden: number, totals: readonly number[], name: string): string[] {
  const notices = [];
  if (header?.tool)
    notices.push(`The header of ${name} is read as ${header.lines.length} rows, as ${header.tool} writes it.`);
  if (hidden > 0)
    notices.push(
      `Left out of ${name}: ${counted(hidden, 'hidden row')}. To count every row, clear the filter or unhide them.`,
    );
  const [first] = totals;
  if (first !== undefined)
    notices.push(
      `Left out of ${name}: ${totals.length > 1 ? `${grouped(totals.length)} rows of totals, the first` : 'the row of totals'} at line ${first}.`,
    );
  return notices;
}
