import { sum } from '../lists';

/** NaN for no values. */
export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The least value with at least `level` of the values at or below it. No other number has a lower pinball loss. */
export function quantilesOf(values: readonly number[], levels: readonly number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  // Without the allowance, 0.55 × 100 comes out above 55.
  return levels.map((level) => sorted[Math.max(0, Math.ceil(level * sorted.length - 1e-9) - 1)] ?? NaN);
}
