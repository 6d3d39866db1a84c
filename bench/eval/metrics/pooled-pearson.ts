import type { Point } from '../../../src/base/statistics/agreement';
import { columnSums } from './column-sums';

/** All that a correlation needs of a group's points, so that resampling groups is quick. */
export function sumsOf(points: readonly Point[]): Float64Array {
  return columnSums([new Float64Array(6), ...points.map(([x, y]) => Float64Array.of(1, x, y, x * x, y * y, x * y))]);
}

export function pooledPearson(groups: readonly Float64Array[]): number {
  const [count = 0, x = 0, y = 0, xx = 0, yy = 0, xy = 0] = columnSums(groups);
  return (count * xy - x * y) / Math.sqrt((count * xx - x * x) * (count * yy - y * y));
}
