import Papa from 'papaparse';

export type Cell = string | number | boolean | null | undefined;

const FORMULA_START = /^\s*[=+\-@]|^[\t\r]/;
/**
 * Where the list separator is a semicolon or a tab, a spreadsheet starts a cell after one of them or a line break, even
 * inside quotation marks. A smiley or a dash that starts a list's item is no formula.
 */
const INNER_FORMULA = /(?<=[;\t\r\n])(?= *"*=)|(?<=[;\t])(?="*[+\-@][\w(+-])|(?<=[\r\n])(?="*[+\-@][^\s;(|]*[(|])/g;
const INNER_APOSTROPHE = /([;\t\r\n])'(?= *"*[=+\-@])/g;
const NUMBER = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

/** Without this byte order mark, Excel reads UTF-8 as the system's code page. */
export const FOR_EXCEL = '\uFEFF';

/** One line of CSV. Text that a spreadsheet would take for a formula gets an apostrophe in front. */
export function csvLine(cells: readonly Cell[]): string {
  const safe = cells.map((cell) =>
    typeof cell === 'string' && !NUMBER.test(cell)
      ? (FORMULA_START.test(cell) ? "'" : '') + cell.replace(INNER_FORMULA, "'")
      : cell,
  );
  return `${Papa.unparse([safe], { quotes: (cell) => /[;\t]/.test(String(cell)) })}\n`;
}

/** A cell's text without the apostrophes that `csvLine` gave it. */
export function unescaped(cell: string): string {
  const inner = cell.replace(INNER_APOSTROPHE, '$1');
  return inner.startsWith("'") && FORMULA_START.test(inner.slice(1)) ? inner.slice(1) : inner;
}

export function jsonLine(record: object): string {
  return `${JSON.stringify(record)}\n`;
}

export interface Printer<Result> {
  readonly header: string;
  print(result: Result): string;
}
