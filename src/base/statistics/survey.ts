import jStat from 'jstat';
import { sumOf } from '../lists';
import { CONFIDENCE } from './bootstrap';

/** A value with its 95% interval. The ends are null where too few people answered for one. */
export interface Figure {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
}

/** A row of a survey. By default it weighs 1, and is the only row of its respondent. */
export interface Sampled {
  readonly weight?: number;
  readonly respondent?: string;
}

/** The least and the most that a value can be. */
export type Scale = readonly [least: number, most: number];

export const UNIT_SCALE: Scale = [0, 1];
export const MIN_RESPONDENTS = 10;

/** The total weight of one person's rows, and their mean value. */
export interface Respondent {
  readonly id: string | undefined;
  weight: number;
  value: number;
}

/** Rows that weigh nothing are left out. */
export function respondentsOf<Row extends Sampled>(rows: readonly Row[], valueOf: (row: Row) => number): Respondent[] {
  const all: Respondent[] = [];
  const named = new Map<string | undefined, Respondent>();
  for (const row of rows) {
    const { weight = 1, respondent: id } = row;
    if (weight === 0) continue;
    const known = named.get(id);
    if (known) {
      known.weight += weight;
      known.value += ((valueOf(row) - known.value) * weight) / known.weight;
    } else {
      const respondent = { id, weight, value: valueOf(row) };
      all.push(respondent);
      if (id !== undefined) named.set(id, respondent);
    }
  }
  return all;
}

/** The weighted share of the rows for which `holds` is true. Its value is NaN if there are no rows. */
export function estimateShare<Row extends Sampled>(rows: readonly Row[], holds: (row: Row) => boolean): Figure {
  return estimateMean(rows, (row) => Number(holds(row)), UNIT_SCALE);
}

/**
 * A weighted mean, with an interval from the Bayesian bootstrap of respondents, in closed form.
 *
 * A small sample often holds no case of something rare, and resampling it alone cannot show that one was possible. So
 * each end of the interval is found with one more respondent, at that end of the scale (Gaffke's bound). For a share of
 * unweighted rows this is exactly the Clopper–Pearson interval.
 */
export function estimateMean<Row extends Sampled>(
  rows: readonly Row[],
  valueOf: (row: Row) => number,
  [least, most]: Scale,
): Figure {
  const people = respondentsOf(rows, (row) => (valueOf(row) - least) / (most - least));
  const onScale = (share: number) => least + share * (most - least);
  const value = meanOf(people);
  if (people.length < MIN_RESPONDENTS) return { value: onScale(value), low: null, high: null };
  const weight = sumOf(people, (each) => each.weight ** 2) / sumOf(people, (each) => each.weight);
  const bound = (end: number, level: number) =>
    resampledMean([...people, { id: undefined, weight, value: end }], level);
  return {
    value: onScale(value),
    low: onScale(Math.min(value, bound(0, (1 - CONFIDENCE) / 2))),
    high: onScale(Math.max(value, bound(1, (1 + CONFIDENCE) / 2))),
  };
}

export function meanOf(people: readonly Respondent[]): number {
  return sumOf(people, ({ weight, value }) => weight * value) / sumOf(people, ({ weight }) => weight);
}

/** How many people of equal weight would give as steady a mean (Kish's effective size). */
export function effectiveSize(people: readonly Respondent[]): number {
  return sumOf(people, ({ weight }) => weight) ** 2 / sumOf(people, ({ weight }) => weight ** 2);
}

/** A quantile of the resampled mean of values in 0..1, from the beta distribution with its mean and variance. */
function resampledMean(people: readonly Respondent[], level: number): number {
  const [mean, total, size] = [meanOf(people), sumOf(people, ({ weight }) => weight), effectiveSize(people)];
  const variance = (sumOf(people, ({ weight, value }) => ((weight / total) * (value - mean)) ** 2) * size) / (size + 1);
  if (variance === 0) return mean;
  const count = Math.max(1, (mean * (1 - mean)) / variance - 1);
  return jStat.beta.inv(level, mean * count, (1 - mean) * count);
}
