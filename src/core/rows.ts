import type { Emotion } from './emotions';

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
}

/** A table that has been checked from end to end. */
export interface RowSource {
  /** For messages. */
  readonly name: string;
  readonly columns: readonly string[];
  readonly count: number;
  /** Of a workbook: those that are not empty. */
  readonly sheets?: readonly string[];
  /** Throws unless just one column goes by that name, whatever its case and the spaces around it. */
  column(name: string): (row: Row) => string;
  /** From the start, each time. */
  rows(): AsyncIterable<Row> | Iterable<Row>;
}

/** In characters. */
export const LONGEST_ROW = 1_000_000;

export const COLUMN_LANGUAGES = ['english', 'other'] as const;
export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export const PERIODS = ['day', 'week', 'month', 'quarter', 'year'] as const;

/** Of the rows that are in Latin letters. */
export type ColumnLanguage = (typeof COLUMN_LANGUAGES)[number];
export type DateOrder = (typeof DATE_ORDERS)[number];
export type Period = (typeof PERIODS)[number];

/** What is asked of a table. */
export interface TableRequest {
  readonly column: string;
  readonly sheet?: string;
  readonly emotions: readonly Emotion[];
  /** By default it is found from the rows. */
  readonly language?: ColumnLanguage;
  /** A column of dates counts as `trend`. */
  readonly groupBy?: string;
  readonly baseline?: string;
  readonly trend?: string;
  readonly period?: Period;
  readonly dates?: DateOrder;
  readonly seed: number;
}

export interface ColumnDescription {
  readonly name: string;
  readonly example: string;
  readonly distinct: number;
  /** In a cell, on average. */
  readonly words: number;
  /** Its values, unless they are all codes: numbers, yes or no. */
  readonly names?: readonly string[];
  readonly isOfDates: boolean;
  /** Its dates could start with the day or with the month. */
  readonly needsOrder: boolean;
}
