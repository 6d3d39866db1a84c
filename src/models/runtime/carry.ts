import { CONTEXT_SENTENCES } from '../../emotion';

/** How much less each earlier sentence counts than the one after it: for what just happened, and for the mood. */
const DECAYS = [0.35, 0.8];
export const NOTE_UNITS = 96;

export const CARRY_UNITS = DECAYS.length * (NOTE_UNITS + 1);

/**
 * What the earlier sentences leave to the next, from their notes, the oldest first. For each decay it is their weighted
 * mean, and then how full the context is. models/training/recipe/scorer.py must agree with it.
 */
export function carryOf(notes: readonly Float32Array[]): Float32Array {
  const carry = new Float32Array(CARRY_UNITS);
  const nearestFirst = notes.slice(-CONTEXT_SENTENCES).reverse();
  DECAYS.forEach((decay, part) => {
    const first = part * (NOTE_UNITS + 1);
    const fullness = 1 - decay ** nearestFirst.length;
    nearestFirst.forEach((note, distance) => {
      const weight = (decay ** distance * (1 - decay)) / fullness;
      for (let unit = 0; unit < note.length; unit++)
        carry[first + unit] = (carry[first + unit] ?? 0) + weight * (note[unit] ?? 0);
    });
    carry[first + NOTE_UNITS] = fullness;
  });
  return carry;
}
