import type { Estimate } from './bootstrap';

const STEP = 1e-4;

/** How far into a standard normal distribution's tail leaves `share` beyond it. */
export function normalCut(share: number): number {
  let [cut, beyond] = [0, 0.5];
  for (; beyond > share; cut += STEP)
    beyond -= (STEP * Math.exp(-((cut + STEP / 2) ** 2) / 2)) / Math.sqrt(2 * Math.PI);
  return cut;
}

/**
 * How much oftener `own` holds than `other` on the same cases. The interval is Bonett and Price's (2012), which keeps
 * its width when the two never disagree, widened by Bonferroni's rule so that all of `comparisons` hold together at 95%.
 */
export function pairedDifference(own: readonly boolean[], other: readonly boolean[], comparisons: number): Estimate {
  const gained = own.filter((holds, at) => holds && !other[at]).length;
  const lost = own.filter((holds, at) => !holds && other[at]).length;
  const count = own.length + 2;
  const centre = (gained - lost) / count;
  const reach = normalCut(0.025 / comparisons) * Math.sqrt(((gained + lost + 2) / count - centre ** 2) / count);
  return { value: (gained - lost) / own.length, low: Math.max(-1, centre - reach), high: Math.min(1, centre + reach) };
}
