import { firstIndexWhere, sum } from '../../base';
import { boundsOf, LEVELS, type Emotion, type Quantiles, type Tail } from '../../emotion';

/**
 * One step of tail sampling (Gagne and Dayan 2023), which is Bayes' rule for "the sentence ends in the lowest α share".
 * With p(w) the generator's probability of a token and F_w the distribution of the final score after it, find v with
 * Σ p(w)·F_w(v) = α, draw a token from p(w)·F_w(v)/α, and go on with F_w(v) as the next α.
 */
export interface TailStep {
  readonly weights: number[];
  readonly nextAlphas: number[];
}

export type Distribution = (value: number) => number;

/** Logits of scores lie well inside this. */
const SEARCH_RANGE = 40;
const SEARCH_STEPS = 40;
const MIN_GAP = 1e-3;
const EDGE = 1e-7;

/** `probabilities` sum to 1. */
export function tailStep(
  probabilities: readonly number[],
  distributions: readonly Distribution[],
  alpha: number,
): TailStep {
  if (alpha >= 1) return { weights: [...probabilities], nextAlphas: probabilities.map(() => 1) };
  const massesAt = (value: number) => distributions.map((below, index) => (probabilities[index] ?? 0) * below(value));
  let low = -SEARCH_RANGE;
  let high = SEARCH_RANGE;
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const middle = (low + high) / 2;
    if (sum(massesAt(middle)) < alpha) low = middle;
    else high = middle;
  }
  const masses = massesAt(high);
  const total = sum(masses);
  return { weights: masses.map((mass) => mass / total), nextAlphas: distributions.map((below) => below(high)) };
}

/**
 * The exact step stops steering once a sentence is likely to end in the tail, and a 5% tail of plain prose is mild. This
 * one never lets α rise above where it began, and weighs a token by the cube of its chance of the tail. At α = 1 it
 * changes nothing.
 */
export function sharpened({ weights, nextAlphas }: TailStep, firstAlpha: number): TailStep {
  const masses = weights.map((weight, index) => weight * (nextAlphas[index] ?? 1) ** 2);
  const total = sum(masses);
  return {
    weights: masses.map((mass) => mass / total),
    nextAlphas: nextAlphas.map((alpha) => Math.min(firstAlpha, alpha)),
  };
}

/**
 * The distribution that has these quantiles, over logits, negated for the upper tail so that low is always the aim.
 * Beyond the outer quantiles it decays exponentially. A straight line to the score's bound would give every token
 * nearly the same weight there, and that is where a strong α looks.
 */
export function distributionOf(quantiles: Quantiles, emotion: Emotion, tail: Tail): Distribution {
  const { min, max } = boundsOf(emotion);
  const logits = quantiles.map((score) => {
    const share = Math.min(1 - EDGE, Math.max(EDGE, (score - min) / (max - min)));
    return Math.log(share / (1 - share));
  });
  const knots = tail === 'lower' ? logits : logits.map((logit) => -logit).reverse();
  const knot = (index: number) => knots.at(index) ?? 0;
  const outer = LEVELS[0];
  const decay = (distance: number, gap: number) => outer * (outer / LEVELS[1]) ** (distance / Math.max(gap, MIN_GAP));
  return (value) => {
    const above = firstIndexWhere(knots, (logit) => logit > value);
    if (above === 0) return decay(knot(0) - value, knot(1) - knot(0));
    if (above === knots.length) return 1 - decay(value - knot(-1), knot(-1) - knot(-2));
    return outer + (above - 1 + (value - knot(above - 1)) / (knot(above) - knot(above - 1))) / LEVELS.length;
  };
}
