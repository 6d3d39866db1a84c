import { mean, sum, sumOf } from '../lists';

export interface Case {
  readonly score: number;
  readonly present: boolean;
}

/** The chance that a present case outscores an absent one, a tie counting half. NaN without both kinds. */
export function areaUnderCurve(cases: readonly Case[]): number {
  const ranks = ranksOf(cases.map(({ score }) => score)).filter((_, index) => cases[index]?.present);
  return (sum(ranks) - (ranks.length * (ranks.length + 1)) / 2) / (ranks.length * (cases.length - ranks.length));
}

/** Codes of two values get the area under the curve, and a scale gets a rank correlation. */
export function measureFor(codes: readonly number[]) {
  const top = Math.max(...codes);
  const measure: 'auc' | 'spearman' = new Set(codes).size === 2 ? 'auc' : 'spearman';
  const of = (rows: readonly { code: number; score: number }[]) =>
    measure === 'auc'
      ? areaUnderCurve(rows.map(({ score, code }) => ({ score, present: code === top })))
      : spearman(rows.map(({ score, code }) => [score, code]));
  return { measure, of };
}

export type Point = readonly [x: number, y: number];

/** From 1. Equal values share the mean of their ranks. */
export function ranksOf(values: readonly number[]): number[] {
  const first = new Map<number, number>();
  const last = new Map<number, number>();
  Float64Array.from(values)
    .sort()
    .forEach((value, index) => {
      if (!first.has(value)) first.set(value, index);
      last.set(value, index);
    });
  return values.map((value) => 1 + ((first.get(value) ?? NaN) + (last.get(value) ?? NaN)) / 2);
}

/** NaN when either side is constant. */
export function pearson(points: readonly Point[]): number {
  const { xx, xy, yy } = momentsOf(points);
  return xy / Math.sqrt(xx * yy);
}

export function spearman(points: readonly Point[]): number {
  const ys = ranksOf(points.map(([, y]) => y));
  return pearson(ranksOf(points.map(([x]) => x)).map((x, index) => [x, ys[index] ?? NaN]));
}

export function momentsOf(points: readonly Point[]) {
  const [meanX, meanY] = [mean(points.map(([x]) => x)), mean(points.map(([, y]) => y))];
  return {
    meanX,
    meanY,
    xx: sumOf(points, ([x]) => (x - meanX) ** 2),
    xy: sumOf(points, ([x, y]) => (x - meanX) * (y - meanY)),
    yy: sumOf(points, ([, y]) => (y - meanY) ** 2),
  };
}
