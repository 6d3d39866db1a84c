export const LEVELS = [0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95] as const;

/** One value for each of `LEVELS`, finite and in rising order. */
export type Quantiles = readonly number[];

/** The value at any level, by straight lines between `LEVELS`, and flat beyond the outer two. */
export function quantileAt(quantiles: Quantiles, level: number): number {
  const last = LEVELS.length - 1;
  const place = Math.min(last, Math.max(0, (level - LEVELS[0]) * LEVELS.length));
  const below = quantiles[Math.floor(place)] ?? NaN;
  const above = quantiles[Math.ceil(place)] ?? NaN;
  return below + (above - below) * (place - Math.floor(place));
}

export function medianOf(quantiles: Quantiles): number {
  return quantileAt(quantiles, 0.5);
}
