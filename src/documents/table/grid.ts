/** What CSV and a sheet have in common: lines of cells, one of which is the header. */
import { InputError } from '../../base';
import { columnsNamed, folded } from './columns';
import type { Row, RowSource } from './rows';

/** A row that is not empty. */
export interface GridLine {
  readonly line: number;
  readonly cells: readonly string[];
}

/** The header is looked for among this many. */
export const SAMPLE_LINES = 60;
/** It is nearly as wide as the rows below, and a title is not. */
const HEADER_WIDTH = 0.75;

/** Up to its last cell that is not blank. */
export function widthOf(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}

export function names({ cells }: GridLine, column: string | undefined): boolean {
  return column !== undefined && cells.some((cell) => folded(cell) === folded(column));
}

/** The first line that is as wide as those below it. One that names `column` goes before any that does not. */
export function headerIn(sample: readonly GridLine[], column?: string): GridLine | undefined {
  const widths = sample.map(({ cells }) => widthOf(cells));
  const wide = sample.filter((_, index) => {
    const below = widths.slice(index + 1).sort((a, b) => a - b);
    return (widths[index] ?? 0) >= HEADER_WIDTH * (below[below.length >> 1] ?? 0);
  });
  return [...wide, ...sample].find((line) => names(line, column)) ?? wide[0];
}

/** `mayRunOver` says that cells beyond the header are columns without a title, and no sign of a lost quotation mark. */
export async function openGrid(
  lines: () => AsyncIterable<GridLine> | Iterable<GridLine>,
  header: GridLine | undefined,
  name: string,
  mayRunOver: boolean,
): Promise<RowSource> {
  const { line: top = Infinity, cells: titles = [] } = header ?? {};
  async function* body() {
    for await (const each of lines()) if (each.line > top && !isSame(each.cells, titles)) yield each;
  }
  const used = new Set(titles.flatMap((title, at) => (title.trim() === '' ? [] : at)));
  let count = 0;
  for await (const { line, cells } of body()) {
    count++;
    if (!mayRunOver && widthOf(cells) > titles.length)
      throw new InputError(
        `Line ${line} of ${name} has ${widthOf(cells)} fields, and its header ${titles.length}. A field with the separator in it needs quotation marks.`,
      );
    cells.forEach((cell, at) => cell.trim() !== '' && used.add(at));
  }
  const places = new Map<string, number>();
  const repeated = new Map<string, string>();
  for (const at of [...used].sort((a, b) => a - b)) {
    const title = [titles[at]?.trim()].find(Boolean) ?? `column ${at + 1}`;
    let key = title;
    for (let nth = 2; places.has(key); nth++) repeated.set(title, (key = `${title} (${nth})`));
    places.set(key, at);
  }
  const columns = [...places.keys()];
  return {
    name,
    columns,
    count,
    column(wanted) {
      const [key = '', other] = columnsNamed(wanted, columns, name);
      if (repeated.has(key))
        throw new InputError(`${name} has more than one column called ${JSON.stringify(key)}. Rename one.`);
      if (other !== undefined && key !== wanted)
        throw new InputError(
          `${name} has the columns ${JSON.stringify(key)} and ${JSON.stringify(other)}. Spell the name as one of them does.`,
        );
      return ({ cells }) => cells.get(key) ?? '';
    },
    async *rows(): AsyncGenerator<Row> {
      let row = 0;
      for await (const { line, cells } of body()) {
        const entries = [...places].map(([key, at]) => [key, cells[at] ?? ''] as const);
        const fieldsJson = `{${entries.map((entry) => entry.map((part) => JSON.stringify(part)).join(':')).join()}}`;
        yield { row: ++row, line, cells: new Map(entries), fieldsJson };
      }
    },
  };
}

/** Files that were joined repeat their header. In a table of one column it could be an answer. */
function isSame(cells: readonly string[], titles: readonly string[]): boolean {
  return widthOf(titles) > 1 && titles.every((title, at) => title === cells[at]?.replace('\uFEFF', ''));
}
