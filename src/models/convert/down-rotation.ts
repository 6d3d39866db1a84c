import { addScaled, rowOf, zeros, type Matrix } from './matrix';
import { BLOCK, matrixOf, rotateBlocks } from './rotation';

/**
 * The rotation of the MLP's hidden units, which is the one that has to be applied at run time, in blocks of `size`. Smaller
 * blocks cost less, and spread a large value less. `size` is a power of two up to `BLOCK`.
 */
export class DownRotation {
  private readonly whole = matrixOf(rotateBlocks, BLOCK);

  constructor(readonly size: number) {}

  /** A Walsh-Hadamard matrix has the smaller ones in its corner. */
  get matrix(): Matrix {
    const { size, whole } = this;
    const matrix = zeros(size, size);
    for (let row = 0; row < size; row++) addScaled(rowOf(matrix, row), rowOf(whole, row), Math.sqrt(BLOCK / size));
    return matrix;
  }

  /** From weights that take whole blocks. A block's rotation is its parts' own, and then one across the parts. */
  weightsFrom(down: Matrix): Matrix {
    const { size, whole } = this;
    if (size === BLOCK) return down;
    const result = zeros(down.rows, down.columns);
    for (let row = 0; row < down.rows; row++) {
      const across = rowOf(whole, (row % BLOCK) - (row % size));
      const first = row - (row % BLOCK) + (row % size);
      for (let part = 0; part < BLOCK; part += size)
        addScaled(rowOf(result, row), rowOf(down, first + part), (across[part] ?? 0) * Math.sqrt(size));
    }
    return result;
  }
}
