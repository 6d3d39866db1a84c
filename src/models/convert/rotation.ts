import { seededRandom } from '../../base';
import { hartleyAcross } from './hartley';
import { forEachRow, identity, multiplyBy, type Matrix } from './matrix';

/**
 * Rotations that spread a few large values over many dimensions, so that eight bits serve them all. A rotation of a
 * product's input is undone by the same rotation of its weights, so the model computes what it did before.
 */
export type Rotation = (vector: Float32Array) => void;

export const BLOCK = 64;
const SIGN_SEED = 1;

/** Grows to the longest vector so far. */
let halfway = new Float32Array(0);

/** The orthonormal Walsh-Hadamard transform of each block of 64. */
export const rotateBlocks: Rotation = (vector) => {
  if (halfway.length < vector.length) halfway = new Float32Array(vector.length);
  mixRowsIntoColumns(vector, halfway, vector.length, 1);
  mixRowsIntoColumns(halfway, vector, vector.length, 1 / Math.sqrt(BLOCK));
};

/** Takes each block as a square of 8 by 8, and writes each row's Walsh-Hadamard transform as a column. */
function mixRowsIntoColumns(source: Float32Array, target: Float32Array, length: number, scale: number): void {
  for (let block = 0; block < length; block += 64) {
    for (let from = block, to = block; from < block + 64; from += 8, to++) {
      const a = source[from] ?? 0;
      const b = source[from + 1] ?? 0;
      const c = source[from + 2] ?? 0;
      const d = source[from + 3] ?? 0;
      const e = source[from + 4] ?? 0;
      const f = source[from + 5] ?? 0;
      const g = source[from + 6] ?? 0;
      const h = source[from + 7] ?? 0;
      // The compiler works out each repeated sum once.
      target[to] = scale * (a + b + (c + d) + (e + f + (g + h)));
      target[to + 8] = scale * (a - b + (c - d) + (e - f + (g - h)));
      target[to + 16] = scale * (a + b - (c + d) + (e + f - (g + h)));
      target[to + 24] = scale * (a - b - (c - d) + (e - f - (g - h)));
      target[to + 32] = scale * (a + b + (c + d) - (e + f + (g + h)));
      target[to + 40] = scale * (a - b + (c - d) - (e - f + (g - h)));
      target[to + 48] = scale * (a + b - (c + d) - (e + f - (g + h)));
      target[to + 56] = scale * (a - b - (c - d) - (e - f - (g - h)));
    }
  }
}

/**
 * Mixes every dimension with every other: random signs, Hadamard inside the blocks, and Hartley across them. With
 * `factors`, a vector is first multiplied by them, at no further cost.
 */
export function fullRotation(width: number, factors?: Float32Array): Rotation {
  const random = seededRandom(SIGN_SEED);
  const signs = Float32Array.from({ length: width }, () => (random() < 0.5 ? -1 : 1));
  if (factors) multiplyBy(signs, factors);
  const mixBlocks = hartleyAcross(width / BLOCK, BLOCK);
  return (vector) => {
    multiplyBy(vector, signs);
    rotateBlocks(vector);
    mixBlocks(vector);
  };
}

/** The matrix that rotates a row vector. */
export function matrixOf(rotation: Rotation, width: number): Matrix {
  const matrix = identity(width);
  forEachRow(matrix, rotation);
  return matrix;
}
