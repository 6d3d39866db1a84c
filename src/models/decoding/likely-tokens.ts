import { highest, sumOf } from '../../base';
import type { NextTokens } from '../generator';

export interface LikelyToken {
  readonly token: number;
  /** Renormalised over the tokens that were kept. */
  readonly probability: number;
  /** Under the generator alone, before any bonus. */
  readonly logProbability: number;
}

export interface Shortlist {
  readonly most: number;
  /** The share of probability to keep, likeliest first. */
  readonly mass: number;
  /** What to add to a token's logit; -Infinity bans it. */
  readonly bonus: (token: number) => number;
}

/** For a token that is not among the generator's likeliest. */
const UNLIKELY = -13;

/** The generator's likely next tokens: top-p, then top-k. Empty if all are banned. */
export function likelyTokens(next: NextTokens, { most, mass, bonus }: Shortlist): LikelyToken[] {
  const allowed = Array.from(next, ([token, logProbability]) => ({
    token,
    logProbability,
    weight: Math.exp(logProbability + bonus(token)),
  })).filter(({ weight }) => weight > 0);
  const wanted = mass * sumOf(allowed, ({ weight }) => weight);
  let kept = 0;
  return highest(allowed, most, ({ weight }) => weight)
    .filter(({ weight }) => kept < wanted && (kept += weight) > 0)
    .map(({ token, logProbability, weight }) => ({ token, logProbability, probability: weight / kept }));
}

export function logProbabilityOf(token: number | undefined, next: NextTokens | undefined): number {
  return next?.get(token ?? -1) ?? Math.min(UNLIKELY, ...(next?.values() ?? []));
}
