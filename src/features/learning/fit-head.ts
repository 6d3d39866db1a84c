import { itemAt } from '../../base';
import { shareOf, type Linear } from '../../emotion';
import { descend, Standard } from './descent';

/** A text's features, and its label on a scale from 0 to 1. */
export interface Labelled {
  readonly features: Float32Array;
  readonly target: number;
}

/** The inverse of the variance that is expected of a weight. It was chosen on other emotions than are reported. */
const PRIOR = 300;
/**
 * Ordinary sentences count as examples without the emotion, together this much of the user's own. Otherwise text that is
 * unlike any of those would score at random, and a novel would seem full of the emotion.
 */
const ORDINARY_WEIGHT = 0.25;

/** Logistic regression. */
export function fitScorer(examples: readonly Labelled[], ordinary: readonly Float32Array[]): Linear {
  const all = [...examples.map(({ features }) => features), ...ordinary];
  const standard = new Standard(all);
  const faint = (ORDINARY_WEIGHT * examples.length) / ordinary.length;
  const slopeOf = (logit: number, row: number) =>
    row < examples.length ? shareOf(logit) - itemAt(examples, row).target : faint * shareOf(logit);
  const rows = all.map((features) => standard.apply(features.slice()));
  return standard.fold(descend(rows, slopeOf, { steps: 120, rate: 0.003, penalty: PRIOR / rows.length }));
}
