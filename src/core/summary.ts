import type { Emotion } from './emotions';
import type { SkipReason } from './sentence';

/** A statistic with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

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

export const SUMMARY_KINDS = ['html', 'csv', 'jsonl', 'svg', 'png'] as const;

export type SummaryKind = (typeof SUMMARY_KINDS)[number];
