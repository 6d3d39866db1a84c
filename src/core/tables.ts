import type { Span } from './span';

export interface TableCell {
  readonly text: string;
  /** What it leads to: a sentence of a book, or a row or part of a table. */
  readonly link?: number;
  /** The part of the text that matters most. */
  readonly marked?: Span;
  /** From −3 to 3: how far a mean is from the whole's. */
  readonly shade?: number;
  readonly isNumber?: boolean;
}

/** A table as a view, a page or a terminal lays it out. */
export interface Table {
  readonly id: string;
  readonly title: string;
  readonly note: string;
  readonly columns: readonly TableCell[];
  /** The first cell names the row. */
  readonly rows: readonly (readonly TableCell[])[];
}

/** What tells a deep shade without colour. */
export function markOf({ shade = 0 }: TableCell): string {
  return Math.abs(shade) < 2 ? '' : shade > 0 ? '▲ ' : '▼ ';
}

export function numberCell(count: number): TableCell {
  return { text: count.toLocaleString('en'), isNumber: true };
}

/** A column with more different values than this does not sort rows into groups. */
export const MOST_GROUPS = 200;
