import { seededRandom } from '../random';
import { quantilesOf } from './averages';

export const RESAMPLES = 1000;
const SEED = 1;
const CONFIDENCE = 0.95;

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
  return resample(units, (drawn) => drawn).estimate(statistic);
}

/** Summarises each resample once, so that many statistics can be taken from it. */
export function resample<Unit, Summary>(
  units: readonly Unit[],
  describeTrajectory: (units: readonly Unit[]) => Summary,
) {
  const random = seededRandom(SEED);
  const draw = () => units[Math.floor(random() * units.length)] as Unit;
  const whole = describeTrajectory(units);
  const resamples = Array.from({ length: RESAMPLES }, () => describeTrajectory(units.map(draw)));
  return {
    estimate: (statistic: (summary: Summary) => number): Estimate => ({
      value: statistic(whole),
      ...intervalOf(resamples.map(statistic)),
    }),
    /**
     * The largest size among several errors. Noise only ever adds to that, so a percentile interval can lie wholly
     * above it. This one is as wide as the margin that holds for all the errors at once.
     */
    worst: (errorsOf: (summary: Summary) => number[]): Estimate => {
      const errors = errorsOf(whole);
      const value = Math.max(...errors.map(Math.abs));
      const furthest = (summary: Summary) =>
        Math.max(...errorsOf(summary).map((error, index) => Math.abs(error - (errors[index] ?? NaN))));
      const [margin = NaN] = quantilesOf(resamples.map(furthest).filter(Number.isFinite), [CONFIDENCE]);
      return { value, low: Math.max(0, value - margin), high: value + margin };
    },
  };
}

/** A statistic with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}
