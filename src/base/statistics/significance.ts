import jStat from 'jstat';
import { ROUNDING, type Contrast, type Moments } from './sample';

/**
 * The chance of two means as far apart if their rows were alike: a two-sided p-value. Each mean is taken for a share of
 * as many independent people as would make it as steady, and the shares are tested as a two-by-two table.
 */
export function chanceOf({ own, other, shared, covariance }: Contrast): number {
  const both = own.plus(other);
  const sides = [own, other].map((side) => ({ share: side.mean, size: independentSize(side, both) }));
  const pooled =
    sides.reduce((sum, { share, size }) => sum + share * size, 0) / sides.reduce((sum, { size }) => sum + size, 0);
  if (pooled * (1 - pooled) < ROUNDING) return 1;
  let [pearson, likelihood] = [0, 0];
  for (const { share, size } of sides) {
    pearson += (size * (share - pooled) ** 2) / (pooled * (1 - pooled));
    likelihood += 2 * size * (surprise(share, pooled) + surprise(1 - share, 1 - pooled));
  }
  // People who are on both sides steady the difference, as in McNemar's test.
  const apart = own.variance + other.variance + (own.mean - other.mean) ** 2 / Math.max(1, shared);
  const pairing = covariance === 0 ? 1 : apart / Math.max(ROUNDING, apart - 2 * covariance);
  // Pearson's statistic overstates a few cases where hardly any were expected, and the other overstates a lack of cases.
  const statistic = Math.sqrt(Math.max(0, Math.min(pearson, likelihood)) * pairing);
  return 2 * jStat.studentt.cdf(-statistic, Math.max(1, own.effectiveSize + other.effectiveSize - shared - 2));
}

function surprise(seen: number, expected: number): number {
  return seen === 0 ? 0 : seen * Math.log(seen / expected);
}

/** A few people may agree closely by luck, so a side is taken for no steadier than `both` are. */
function independentSize(side: Moments, both: Moments): number {
  const size = side.effectiveSize * Math.min(steadiness(side), steadiness(both));
  return side.variance < ROUNDING ? size : Math.min(size, (side.mean * (1 - side.mean)) / side.variance);
}

/** How many times less the respondents vary than if each had answered only 0 or 1. */
function steadiness({ variance, products, totalSquares, weight }: Moments): number {
  return 1 + Math.max(0, products - totalSquares) / weight ** 2 / Math.max(variance, ROUNDING);
}
