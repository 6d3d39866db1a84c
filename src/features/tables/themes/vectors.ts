import { EMBEDDING_WIDTH } from '../../../models/embedder';

/** Matching spends its time here, and two sums that do not wait for each other are much quicker than one. */
export function dot(a: Float32Array, b: Float32Array): number {
  let even = 0;
  let odd = 0;
  for (let at = 0; at < EMBEDDING_WIDTH; at += 2) {
    even += (a[at] ?? 0) * (b[at] ?? 0);
    odd += (a[at + 1] ?? 0) * (b[at + 1] ?? 0);
  }
  return even + odd;
}

/** Adds to `target` in place. */
export function addTo(target: Float32Array, vector: Float32Array, factor = 1): Float32Array {
  for (let at = 0; at < target.length; at++) target[at] = (target[at] ?? 0) + factor * (vector[at] ?? 0);
  return target;
}

/** Of length 1. What is too short to have a direction stays short. */
export function unit(vector: Float32Array): Float32Array {
  return addTo(new Float32Array(vector.length), vector, 1 / Math.max(1e-3, Math.sqrt(dot(vector, vector))));
}

export function meanOf(vectors: readonly Float32Array[]): Float32Array {
  return vectors.reduce((total, each) => addTo(total, each, 1 / vectors.length), new Float32Array(EMBEDDING_WIDTH));
}

/** What is left of a vector outside the space that `basis` spans. Those must be of length 1, and at right angles. */
export function without(vector: Float32Array, basis: readonly Float32Array[]): Float32Array {
  return basis.reduce((rest, axis) => addTo(rest, axis, -dot(rest, axis)), vector.slice());
}

/** The greatest cosine with any of `others`. */
export function nearness(vector: Float32Array, others: readonly Float32Array[]): number {
  return others.reduce((most, other) => Math.max(most, dot(vector, other)), -1);
}
