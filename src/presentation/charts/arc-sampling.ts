type Scores = readonly (number | null)[];

/** A run of sentences by index. Both ends are included. */
export interface Stretch {
  readonly first: number;
  readonly last: number;
}

export type Sample = readonly [index: number, score: number | null];

/** In sentences. With less, the line would pass through every point. */
const MIN_REACH = 3;
/** The reach is about 10 sentences in 100, 50 in 1,000 and 500 in 20,000. */
const REACH = { factor: 0.3, power: 0.75 } as const;
/** Below this variance of index, the neighbours are too close together to give a slope. */
const MIN_VARIANCE = 1e-9;

/** How many sentences on each side the smoothed line looks at, when `count` are in view. */
export function reachFor(count: number): number {
  return Math.max(MIN_REACH, Math.round(REACH.factor * count ** REACH.power));
}

/**
 * A straight line fitted around `index` with tricube weights (LOESS). A moving average has neighbours on one side only
 * at a document's ends, and so flattens a trend there; a fitted line does not. It could overshoot there, so it is held
 * within the scores that it was fitted to.
 */
function fitAt(scores: Scores, index: number, reach: number): number {
  let [total, sumX, sumY, sumXX, sumXY] = [0, 0, 0, 0, 0];
  let [min, max] = [Infinity, -Infinity];
  for (let x = -reach; x <= reach; x++) {
    const y = scores[index + x] ?? null;
    if (y === null) continue;
    const far = Math.abs(x) / (reach + 1);
    const near = 1 - far * far * far;
    const weight = near * near * near;
    min = Math.min(min, y);
    max = Math.max(max, y);
    total += weight;
    sumX += weight * x;
    sumY += weight * y;
    sumXX += weight * x * x;
    sumXY += weight * x * y;
  }
  const [meanX, meanY] = [sumX / total, sumY / total];
  const variance = sumXX / total - meanX * meanX;
  const fitted = variance < MIN_VARIANCE ? meanY : meanY - (meanX * (sumXY / total - meanX * meanY)) / variance;
  return Math.min(max, Math.max(min, fitted));
}

/** Cuts a stretch into at most `most` bins, and gives each one's first index and the indices that have a score. */
function binsOf(scores: Scores, { first, last }: Stretch, most: number): { start: number; scored: number[] }[] {
  const size = Math.max(1, Math.ceil((last - first + 1) / most));
  const bins = [];
  for (let start = first; start <= last; start += size) {
    const scored = [];
    for (let index = start; index < start + size && index <= last; index++) {
      if (typeof scores[index] === 'number') scored.push(index);
    }
    bins.push({ start, scored });
  }
  return bins;
}

/** The smoothed line as at most `most` samples. A null is a gap: a bin in which nothing has a score. */
export function smoothedLine(
  scores: Scores,
  stretch: Stretch,
  most: number,
  reach = reachFor(stretch.last - stretch.first + 1),
): Sample[] {
  const bins = binsOf(scores, stretch, most);
  return bins.map(({ start, scored }, place) => {
    const index = scored.at(place === bins.length - 1 ? -1 : 0);
    return index === undefined ? [start, null] : [index, fitAt(scores, index, reach)];
  });
}

/** A number in 0..1 that looks random and has nothing to do with how high the score is. */
function lotOf(score: number): number {
  return Math.abs(Math.sin(score * 12989.8 + 1) * 43758.5453) % 1;
}

/**
 * At most `most` real scores, one from each bin. The draw depends on the scores and not on their indices, so the cloud
 * keeps its look when a new sentence shifts all that follow.
 */
export function sampledScores(scores: Scores, stretch: Stretch, most: number): Sample[] {
  const lot = (index: number) => lotOf(scores[index] ?? 0);
  return binsOf(scores, stretch, most)
    .filter(({ scored }) => scored.length > 0)
    .map(({ scored }) => {
      const index = scored.reduce((best, other) => (lot(other) < lot(best) ? other : best));
      return [index, scores[index] ?? null];
    });
}
