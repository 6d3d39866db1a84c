import type { Sentence, SkipReason } from '../../base';
import type { Estimate } from '../../base/statistics/bootstrap';
import type { TextFormat } from '../../documents/kinds';
import type { ColumnLanguage, Row } from '../../documents/table/rows';
import type { Emotion, Provenance, Reading, Scores } from '../../emotion';
import type { Table } from '../../presentation/table';
import type { RowTheme } from './themes/types';

/** The ends are null where there are too few rows for an interval. */
export interface Figure {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
}

export interface TellingSentence {
  readonly row: number;
  readonly line: number;
  readonly text: string;
  readonly score: number;
}

export const QUANTILES = { q25: 0.25, median: 0.5, q75: 0.75 } as const;

/** One emotion in some rows. */
export interface EmotionSummary extends Record<'mean' | keyof typeof QUANTILES, Figure> {
  /** Of the mean, from that of the baseline. */
  readonly difference?: Figure;
  /** Each from another row. Only valence has lowest ones. */
  readonly highest: readonly TellingSentence[];
  readonly lowest: readonly TellingSentence[];
}

/** All rows, a group, a period, or a group in a period. */
export interface Part {
  readonly group?: string;
  /** Its first day, or `NO_DATE`. */
  readonly period?: string;
  readonly scored: number;
  readonly skipped: Partial<Record<SkipReason, number>>;
  /** Empty if no row was scored. */
  readonly emotions: Record<string, EmotionSummary>;
}

export const NO_GROUP = '(blank)';
export const NO_DATE = '(no date)';

/** All that the figures depend on, besides the table and the model. */
export interface SummarySettings {
  readonly table: string;
  readonly sheet?: string;
  readonly column: string;
  readonly emotions: readonly Emotion[];
  readonly language: string;
  readonly groupBy?: string;
  /** The group that the others are compared with. Without one, each is compared with all the other rows. */
  readonly baseline?: string;
  readonly trend?: string;
  readonly period?: string;
  readonly dates?: string;
  readonly seed: number;
  readonly resamples: number;
}

export interface Summary {
  readonly settings: SummarySettings;
  readonly all: Part;
  readonly groups: readonly Part[];
  /** In order of time. With groups, each group's come together. */
  readonly periods: readonly Part[];
}

export function partsOf({ all, groups, periods }: Summary): Part[] {
  return [all, ...groups, ...periods];
}

/** A column with more different values than this does not sort rows into groups. */
export const MAX_GROUPS = 200;

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export const PERIODS = ['day', 'week', 'month', 'quarter', 'year'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];
export type Period = (typeof PERIODS)[number];

/** What is asked of a table. */
export interface TableRequest {
  readonly column: string;
  readonly sheet?: string;
  readonly emotions: readonly Emotion[];
  /** By default it is found from the rows. */
  readonly language?: ColumnLanguage;
  /** What the cells are written in. By default they are plain text, less any HTML and quoted mail. */
  readonly as?: TextFormat;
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

export interface ScoredRow {
  readonly row: Row;
  /** The cell that was read. */
  readonly text: string;
  readonly sentences: readonly (Sentence & { readonly reading: Reading })[];
  readonly scores: Scores | null;
  readonly skipped?: SkipReason;
  /** If themes were asked for. It is empty for a row that fits none. */
  readonly themes?: readonly RowTheme[];
}

export interface SummaryReport {
  readonly summary: Summary;
  readonly tables: readonly Table[];
  readonly methods: string;
  readonly provenance: Provenance;
  readonly notices: readonly string[];
}

/** Of the rows that are coded by hand. */
export const MAX_SAMPLED = 10_000;

export interface Agreement extends Estimate {
  readonly emotion: Emotion;
  readonly measure: 'spearman' | 'auc';
  readonly rows: number;
  /** The same measure for the text's length in place of its score. */
  readonly baseline: Estimate;
}

export interface PartRequest extends Pick<Part, 'group' | 'period'> {
  readonly emotion: Emotion;
}
