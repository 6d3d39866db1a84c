import { listed, type Sentence, type SkipReason } from '../../base';
import type { Estimate } from '../../base/statistics/bootstrap';
import type { Figure, Sampled } from '../../base/statistics/survey';
import type { TextFormat } from '../../documents/kinds';
import type { ColumnLanguage, Row } from '../../documents/table/rows';
import type { Emotion, Provenance, Reading, Scores } from '../../emotion';
import type { Table } from '../../presentation/table';
import type { RowTheme, ThemeChoice, ThemeFigures, ThemeMeasure } from './themes/types';

export * from './themes/types';

export type { Figure };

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
  /** Of valence: the share of rows that are negative. */
  readonly negative?: Figure;
  /** Each from another row. Only valence has lowest ones. */
  readonly highest: readonly TellingSentence[];
  readonly lowest: readonly TellingSentence[];
}

export interface PartName {
  /** Only where several columns of answers are read. */
  readonly column?: string;
  /** With two grouping columns, both values, as "Harbour / Online". */
  readonly group?: string;
  /** Its first day, or `NO_DATE`. */
  readonly period?: string;
}

/** Where a row is counted, and for how much. */
export interface Placement extends Omit<PartName, 'column'>, Sampled {
  /** Its value in each grouping column. */
  readonly groups?: readonly string[];
}

export function nameOfPart({ column, group, period }: PartName): string {
  return [column, group, period].filter((each) => each !== undefined).join(', ') || 'All rows';
}

/** All rows, a column of answers, a group, a period, or a group in a period. */
export interface Part extends PartName {
  readonly scored: number;
  /** Of the scored rows that weigh anything. */
  readonly respondents: number;
  readonly skipped: Partial<Record<SkipReason, number>>;
  /** Empty if no row was scored. */
  readonly emotions: Record<string, EmotionSummary>;
}

export const NO_GROUP = '(blank)';
export const NO_DATE = '(no date)';

/** One column's name, or several. */
export type ColumnNames = string | readonly string[];

export function namesIn(names: ColumnNames = []): string[] {
  return [names].flat();
}

/** All that the figures depend on, besides the table and the model. */
export interface SummarySettings {
  readonly table: string;
  readonly sheet?: string;
  /** Empty for scored rows that do not say what was scored. */
  readonly column: ColumnNames;
  readonly emotions: readonly Emotion[];
  readonly language: string;
  readonly groupBy?: ColumnNames;
  /** The group that the others are compared with. Without one, each is compared with all the other rows. */
  readonly baseline?: string;
  readonly trend?: string;
  readonly period?: Period;
  readonly dates?: DateOrder;
  readonly weight?: string;
  readonly respondent?: string;
  readonly seed?: number;
}

export function titleOfSummary({ column, table }: SummarySettings): string {
  const names = namesIn(column).map((name) => `“${name}”`);
  return names.length > 0 ? `${listed(names)} in ${table}` : table;
}

export interface Summary {
  readonly settings: SummarySettings;
  readonly all: Part;
  /** Empty unless there are several columns of answers. */
  readonly columns: readonly Part[];
  readonly groups: readonly Part[];
  /** In order of time. With groups, each group's come together. */
  readonly periods: readonly Part[];
  /** The emotions that hardly any row has. */
  readonly absent: readonly Emotion[];
  /** The most useful first. */
  readonly findings: readonly Finding[];
  /** How many were tested in search of them. */
  readonly comparisons: number;
}

/** What is counted or averaged: complaints or praise of a theme, or an emotion's negative rows, high rows or mean. */
export interface MeasureName {
  readonly measure: 'complaints' | 'praise' | 'negative' | 'high' | 'mean';
  readonly theme?: string;
  readonly emotion?: Emotion;
}

/** Some rows: those of a part, or of a run of periods, or of one value of one grouping column. */
export interface Selection extends PartName {
  /** Of two grouping columns, the one that `group` is a value of. */
  readonly by?: string;
  readonly lastPeriod?: string;
}

export interface Finding extends Selection, Partial<MeasureName> {
  /** `none` says that nothing was beyond chance, and `overall` describes the rows without comparing any. */
  readonly kind: 'change' | 'difference' | 'none' | 'overall';
  readonly text: string;
  readonly value?: number;
  /** The value in the rows that these are compared with. */
  readonly against?: number;
  /** The p-value, adjusted for the number of comparisons. */
  readonly p?: number;
}

export function partsOf({ all, columns, groups, periods }: Summary): Part[] {
  return [all, ...columns, ...groups, ...periods];
}

/** A column with more different values than this does not sort rows into groups. */
export const MAX_GROUPS = 200;

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export const PERIODS = ['day', 'week', 'month', 'quarter', 'year'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];
export type Period = (typeof PERIODS)[number];

/** How rows are summed up. It can change without their being scored again. */
export interface Grouping {
  /** One column or two. A column of dates counts as `trend`. */
  readonly groupBy?: ColumnNames;
  readonly baseline?: string;
  readonly trend?: string;
  readonly period?: Period;
  readonly dates?: DateOrder;
  readonly weight?: string;
  readonly respondent?: string;
}

/** What is asked of a table. */
export interface TableRequest extends Grouping {
  readonly column: ColumnNames;
  readonly sheet?: string;
  readonly emotions: readonly Emotion[];
  /** By default it is found from the rows. */
  readonly language?: ColumnLanguage;
  /** What the cells are written in. By default they are plain text, less any HTML and quoted mail. */
  readonly as?: TextFormat;
  readonly seed?: number;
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
  /** Its dates are bare years. */
  readonly isOfYears: boolean;
  readonly isOfWeights: boolean;
  /** Its dates could start with the day or with the month. */
  readonly needsOrder: boolean;
}

/** A column of years may serve for groups as well as for a trend. */
export function isGroupable({ isOfDates, isOfYears, distinct }: ColumnDescription): boolean {
  return (!isOfDates || isOfYears) && distinct > 0 && distinct <= MAX_GROUPS;
}

/** With several columns of answers, a row has one of these for each. */
export interface ScoredRow extends Pick<PartName, 'column'> {
  readonly row: Row;
  /** The cell that was read. */
  readonly text: string;
  readonly sentences: readonly (Sentence & { readonly reading: Reading })[];
  readonly scores: Scores | null;
  readonly skipped?: SkipReason;
  /** If themes were asked for. It is empty for a row that fits none. */
  readonly themes?: readonly RowTheme[];
}

/** What a summary needs of a scored row. */
export interface SummedRow extends Omit<ScoredRow, 'sentences'> {
  readonly sentences: readonly { text: string; reading: Record<string, { readonly score: number }> }[];
}

export interface SummaryTable extends Table {
  /** The one that it is about, if any. */
  readonly emotion?: Emotion;
}

/** Rows that were scored elsewhere may have come without a record of their scorer. */
export type KnownProvenance = Provenance | Pick<Provenance, 'version'>;

export interface ThemePart extends PartName, Pick<Part, 'scored' | 'respondents'> {
  /** In the same order in every part: the most complained of first, and `NO_THEME` last. */
  readonly themes: readonly ThemeFigures[];
}

export interface ThemeReport {
  /** All the rows first, or with several columns of answers each of those. Each has someone who answered. */
  readonly parts: readonly ThemePart[];
  /** Unknown for rows that were scored before, and came without a record. */
  readonly choice?: ThemeChoice;
}

export interface RemarkRequest extends Selection {
  readonly theme: string;
  readonly measure: ThemeMeasure;
}

export interface SummaryReport {
  readonly themes?: ThemeReport;
  readonly summary: Summary;
  readonly tables: readonly SummaryTable[];
  readonly methods: string;
  readonly provenance: KnownProvenance;
  readonly notices: readonly string[];
}

export interface SummaryLayout {
  /** The one that a picture shows, and that the quotations are for. By default the first. */
  readonly emotion?: Emotion;
  /** False leaves out everything that people wrote. */
  readonly quotes?: boolean;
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

/** With a `measure`, only the rows that it counts. */
export interface PartRequest extends Selection {
  readonly measure?: Exclude<MeasureName['measure'], ThemeMeasure>;
  readonly emotion: Emotion;
}
