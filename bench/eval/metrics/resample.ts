import { quantilesOf } from '../../../src/base/lists';
import { CONFIDENCE, intervalOf, overResamples, type Estimate } from '../../../src/base/statistics/bootstrap';

/** Summarises each resample once, so that many statistics can be taken from it. */
export function resample<Unit, Summary>(units: readonly Unit[], summarise: (units: readonly Unit[]) => Summary) {
  const whole = summarise(units);
  const resamples = overResamples(units, summarise);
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
