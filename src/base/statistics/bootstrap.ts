import { quantilesOf } from '../lists';
import { seededRandom } from '../random';

export const RESAMPLES = 1000;
export const CONFIDENCE = 0.95;

/** The middle 95% of a statistic's resamples. Those on which it is undefined are left out. */
export function intervalOf(resamples: readonly number[]): Omit<Estimate, 'value'> {
  const [low = NaN, high = NaN] = quantilesOf(resamples.filter(Number.isFinite), [
    (1 - CONFIDENCE) / 2,
    (1 + CONFIDENCE) / 2,
  ]);
  return { low, high };
}

/** `units` are what is drawn independently: rows, pairs or whole books. */
export function bootstrap<Unit>(units: readonly Unit[], statistic: (units: readonly Unit[]) => number): Estimate {
  return { value: statistic(units), ...intervalOf(overResamples(units, statistic)) };
}

/** The resamples are the same each time. */
export function overResamples<Unit, Result>(
  units: readonly Unit[],
  take: (drawn: readonly Unit[]) => Result,
): Result[] {
  const random = seededRandom(1);
  return Array.from({ length: RESAMPLES }, () =>
    take(units.map(() => units[Math.floor(random() * units.length)] as Unit)),
  );
}

/** A statistic with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}
