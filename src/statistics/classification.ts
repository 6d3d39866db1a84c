import { sum } from '../core/lists';
import { ranksOf } from './correlation';

export interface Case {
  readonly score: number;
  readonly present: boolean;
}

/** The chance that a present case outscores an absent one, a tie counting half. NaN without both kinds. */
export function areaUnderCurve(cases: readonly Case[]): number {
  const ranks = ranksOf(cases.map(({ score }) => score)).filter((_, index) => cases[index]?.present);
  return (sum(ranks) - (ranks.length * (ranks.length + 1)) / 2) / (ranks.length * (cases.length - ranks.length));
}
