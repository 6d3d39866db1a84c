import { sumOf } from '../../base';
import fitted from '../../../models/writers/ranker.json';
import { pullOf } from './movement';
import type { Traits } from './traits';
import type { SteeringTarget } from './types';

/** At α = 1, what a move over the whole scale costs. It is nothing at the default α, and a gain below that. */
const STRENGTH = 4;

/** The log-odds that an author keeps a version rather than another. bench/judging/fit-ranker.ts fits the weights. */
export function worthOf(
  { traits, move }: { traits: Traits; move: number },
  { alpha }: Pick<SteeringTarget, 'alpha'>,
): number {
  return weighed(fitted, traits) + STRENGTH * (pullOf(alpha) - 1) * move;
}

export function weighed(weights: Traits, traits: Traits): number {
  return sumOf(Object.keys(weights) as (keyof Traits)[], (name) => weights[name] * traits[name]);
}
