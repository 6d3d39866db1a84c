import { momentsOf, type Point } from '../../../src/base/statistics/agreement';

/** By least squares. */
export function fitLine(points: readonly Point[]): { slope: number; intercept: number } {
  const { meanX, meanY, xx, xy } = momentsOf(points);
  return { slope: xy / xx, intercept: meanY - (xy / xx) * meanX };
}
