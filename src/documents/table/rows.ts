/** One record of a table. */
export interface Row {
  /** From 1. The header, the titles above it and empty rows are not counted. */
  readonly row: number;
  /** Where it starts, from 1: a line of the file, or a row of the sheet. */
  readonly line: number;
  /** Each as it was typed. JSON's null is an empty text, and its lists and objects are JSON. */
  readonly cells: ReadonlyMap<string, string>;
  /** The same as one JSON object, which keeps JSON's types, its big integers and the order of keys. */
  readonly fieldsJson: string;
  /** Of JSON: the values inside its lists and objects, by paths such as `review.text` and `answers.0`. */
  readonly nested?: ReadonlyMap<string, string>;
}

/** A table that has been checked from end to end. */
export interface RowSource {
  /** For messages. */
  readonly name: string;
  readonly columns: readonly string[];
  /** Of JSON: the keys and paths that hold no list or object, which are those that `column` takes. */
  readonly paths?: readonly string[];
  readonly count: number;
  /** What was left out or taken for something else, which the user must be told. */
  readonly notices: readonly string[];
  /** Of a workbook: those that are not empty. */
  readonly sheets?: readonly string[];
  /** Throws unless just one column goes by that name, whatever its case and the spaces around it. */
  column(name: string): (row: Row) => string;
  /** From the start, each time. */
  rows(): AsyncIterable<Row> | Iterable<Row>;
}

/** A table that was copied from a chat has such a line at each end. */
export const CODE_FENCE = /^```\w*\s*$/;

/** In characters. */
export const MAX_ROW_LENGTH = 1_000_000;

/** Of a workbook, unpacked, or of a JSON document. Neither can be read a row at a time. */
export const MAX_HELD_BYTES = 200e6;

export const COLUMN_LANGUAGES = ['english', 'other'] as const;

/** Of the rows that are in Latin letters. */
export type ColumnLanguage = (typeof COLUMN_LANGUAGES)[number];

/** A table is parsed in pieces of this size. */
export const PIECE_BYTES = 1 << 16;

export interface TableFile {
  readonly bytes: Uint8Array;
  readonly name: string;
  readonly sheet?: string;
}
