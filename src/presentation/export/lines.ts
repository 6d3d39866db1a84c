import Papa from 'papaparse';

export type Cell = string | number | boolean | null | undefined;

const FORMULA_START = /^\s*[=+\-@]|^[\t\r]/;
const NUMBER = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

/** Without this byte order mark, Excel reads UTF-8 as the system's code page. */
export const FOR_EXCEL = '\uFEFF';

/** One line of CSV. Text that a spreadsheet would take for a formula gets an apostrophe in front. */
export function csvLine(cells: readonly Cell[]): string {
  const safe = cells.map((cell) =>
    typeof cell === 'string' && FORMULA_START.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell,
  );
  return `${Papa.unparse([safe])}\n`;
}

/** A cell's text without the apostrophe that `csvLine` gave it. */
export function unescaped(cell: string): string {
  return cell.startsWith("'") && FORMULA_START.test(cell.slice(1)) ? cell.slice(1) : cell;
}

export function jsonLine(record: object): string {
  return `${JSON.stringify(record)}\n`;
}

export interface Printer<Result> {
  readonly header: string;
  print(result: Result): string;
}
