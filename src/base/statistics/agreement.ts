import { sum } from '../lists';
import { ranksOf, spearman } from './correlation';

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
