import { seededRandom } from '../../base';
import { addScaled, forEachRow, identity, type Matrix } from './matrix';

/**
 * Rotations that spread a few large values over many dimensions, so that eight bits serve them all. A rotation of a
 * product's input is undone by the same rotation of its weights, so the model computes what it did before.
 */
export type Rotation = (vector: Float32Array) => void;

export const BLOCK = 64;
const SIGN_SEED = 1;

/** The orthonormal Walsh-Hadamard transform of each block of 64. */
export const rotateBlocks: Rotation = (vector) => {
  for (let stride = 1; stride < BLOCK; stride *= 4) {
    for (let start = 0; start < vector.length; start += 4 * stride) {
      for (let at = start; at < start + stride; at++) {
        const a = vector[at] ?? 0;
        const b = vector[at + stride] ?? 0;
        const c = vector[at + 2 * stride] ?? 0;
        const d = vector[at + 3 * stride] ?? 0;
        vector[at] = (a + b + c + d) / 2;
        vector[at + stride] = (a - b + c - d) / 2;
        vector[at + 2 * stride] = (a + b - c - d) / 2;
        vector[at + 3 * stride] = (a - b - c + d) / 2;
      }
    }
  }
};

/** Mixes every dimension with every other: random signs, Hadamard inside the blocks, and Hartley across them. */
export function fullRotation(width: number): Rotation {
  const blocks = width / BLOCK;
  const random = seededRandom(SIGN_SEED);
  const signs = Float32Array.from({ length: width }, () => (random() < 0.5 ? -1 : 1));
  const hartley = Array.from({ length: blocks }, (_, step) => {
    const angle = (2 * Math.PI * step) / blocks;
    return (Math.cos(angle) + Math.sin(angle)) / Math.sqrt(blocks);
  });
  const inside = new Float32Array(width);
  const sources = Array.from({ length: blocks }, (_, block) => inside.subarray(block * BLOCK, (block + 1) * BLOCK));
  return (vector) => {
    for (let index = 0; index < width; index++) inside[index] = (vector[index] ?? 0) * (signs[index] ?? 0);
    rotateBlocks(inside);
    vector.fill(0);
    for (let to = 0; to < blocks; to++) {
      const target = vector.subarray(to * BLOCK, (to + 1) * BLOCK);
      sources.forEach((source, from) => addScaled(target, source, hartley[(to * from) % blocks] ?? 0));
    }
  };
}

/** The matrix that rotates a row vector. */
export function matrixOf(rotation: Rotation, width: number): Matrix {
  const matrix = identity(width);
  forEachRow(matrix, rotation);
  return matrix;
}
