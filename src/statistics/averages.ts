import { sum } from '../core/lists';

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

/** The sum of each column. */
export function columnSums(rows: readonly Float64Array[]): Float64Array {
  const totals = new Float64Array(rows[0]?.length ?? 0);
  for (const row of rows) {
    for (let column = 0; column < totals.length; column++) totals[column] = (totals[column] ?? 0) + (row[column] ?? 0);
  }
  return totals;
}
