import { grouped, type Span } from '../base';

export interface TableCell {
  readonly text: string;
  /** What it leads to: a sentence of a book, or a row or part of a table. */
  readonly link?: number;
  /** How many sentences it leads to, if it leads to a passage. */
  readonly linkCount?: number;
  /** Its row is a part of one above. */
  readonly isIndented?: boolean;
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
  return { text: grouped(count), isNumber: true };
}

export function percentCell(share: number): { text: string; isNumber: true } {
  return { text: Number.isNaN(share) ? '–' : `${(100 * share).toFixed(0)}%`, isNumber: true };
}

/** Headers: some of names, and then some of numbers. */
export function columnsOf(names: readonly string[], numbers: readonly string[]): Table['columns'] {
  return [...names.map((text) => ({ text })), ...numbers.map((text) => ({ text, isNumber: true }))];
}
