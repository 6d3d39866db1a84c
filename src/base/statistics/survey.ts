/** Intervals for weighted rows, of which one respondent may have several. */
import jStat from 'jstat';
import { CONFIDENCE } from './bootstrap';
import { ROUNDING, Sample, type Contrast, type Moments, type Sampled } from './sample';

export type { Sampled };

/** A value with its 95% interval. The ends are null where too few people answered for one. */
export interface Figure {
  readonly value: number;
  readonly low: number | null;
  readonly high: number | null;
}

export const MIN_RESPONDENTS = 10;

/** The weighted share of the rows for which `holds` is true. Its value is NaN if there are no rows. */
export function estimateShare<Row extends Sampled>(
  rows: readonly Row[],
  holds: (row: Row, at: number) => boolean,
): Figure {
  return estimateMean(Sample.of(rows, (row, at) => Number(holds(row, at))).moments);
}

/**
 * A mean of values in 0..1, with an interval from the Bayesian bootstrap of respondents, in closed form.
 *
 * A small sample often holds no case of something rare, and resampling it alone cannot show that one was possible. So
 * each end of the interval is found with one more respondent, at that end of the scale (Gaffke's bound). For a share of
 * unweighted rows this is exactly the Clopper–Pearson interval.
 */
export function estimateMean(moments: Moments): Figure {
  const { mean: value, respondents } = moments;
  if (respondents < MIN_RESPONDENTS) return { value, low: null, high: null };
  const weight = moments.weightSquares / moments.weight;
  const bound = (end: number, level: number) =>
    resampledMean(moments.plus().count({ weight, total: end * weight }), level);
  return {
    value,
    low: Math.min(value, bound(0, (1 - CONFIDENCE) / 2)),
    high: Math.max(value, bound(1, (1 + CONFIDENCE) / 2)),
  };
}

/** A quantile of the resampled mean, from the beta distribution that has its mean and variance. */
function resampledMean({ mean, variance, effectiveSize }: Moments, level: number): number {
  if (variance < ROUNDING ** 2 || mean * (1 - mean) < ROUNDING) return mean;
  const count = Math.max(1, (mean * (1 - mean) * (effectiveSize + 1)) / (effectiveSize * variance) - 1);
  return jStat.beta.inv(level, mean * count, (1 - mean) * count);
}

/** One mean less another. The interval is put together from their own two (Zou and Donner's MOVER). */
export function estimateDifference({ own, other, covariance }: Contrast): Figure {
  const [first, second] = [estimateMean(own), estimateMean(other)];
  const value = first.value - second.value;
  if (first.low === null || first.high === null || second.low === null || second.high === null)
    return { value, low: null, high: null };
  const correlation = covariance / Math.max(Math.sqrt(own.variance * other.variance), ROUNDING);
  const reach = (a: number, b: number) => Math.sqrt(Math.max(0, a ** 2 + b ** 2 - 2 * correlation * a * b));
  return {
    value,
    low: value - reach(first.value - first.low, second.high - second.value),
    high: value + reach(first.high - first.value, second.value - second.low),
  };
}

/** Weighted quantiles. An interval holds the values whose rank is in the interval of the quantile's own (Woodruff). */
export function estimateQuantiles<Row extends Sampled>(
  rows: readonly Row[],
  valueOf: (row: Row) => number,
  levels: readonly number[],
): Figure[] {
  const sorted = rows.filter(({ weight }) => weight !== 0).sort((a, b) => valueOf(a) - valueOf(b));
  let total = 0;
  const passed = sorted.map(({ weight = 1 }) => (total += weight));
  const rankAt = (level: number) => passed.findIndex((weight) => weight >= level * total * (1 - ROUNDING));
  const valueAt = (level: number) => valueOf(sorted[rankAt(level)] as Row);
  return levels.map((level) => {
    const rank = rankAt(level);
    const { low } = estimateShare(sorted, (_, at) => at < rank);
    const { high } = estimateShare(sorted, (_, at) => at <= rank);
    return {
      value: valueAt(level),
      low: low === null ? null : valueAt(low),
      high: high === null ? null : valueAt(high),
    };
  });
}
