import { rowOf, type Matrix } from './matrix';

export interface QuantisedMatrix {
  readonly values: Int8Array;
  /** One for each column. */
  readonly scales: Float32Array;
}

/**
 * An x64 CPU without VNNI adds the products of rows 2k and 2k + 1 in 16 bits, and inputs reach 255. Keeping each such
 * pair's sum within 128 costs half a bit and rules out saturation, so every CPU computes the same integers.
 */
const MAX_WEIGHT = 127;

export function quantiseColumns(matrix: Matrix): QuantisedMatrix {
  const { rows, columns, values } = matrix;
  const largest = new Float32Array(columns).fill(1e-12);
  for (let row = 0; row < rows; row += 2) raiseToPair(largest, rowOf(matrix, row), rowOf(matrix, row + 1));
  const inverses = largest.map((value) => MAX_WEIGHT / value);
  const result = new Int8Array(values.length);
  for (let row = 0; row < rows; row += 2) roundPair(result, values, row * columns, inverses);
  return { values: result, scales: largest.map((value) => value / MAX_WEIGHT) };
}

function raiseToPair(largest: Float32Array, firsts: Float32Array, seconds: Float32Array): void {
  for (let column = 0; column < largest.length; column++) {
    const first = firsts[column] ?? 0;
    const second = seconds[column] ?? 0;
    const limit = largest[column] ?? 0;
    // A new largest value is rare, and `Math.max` is slow.
    if (Math.abs(first) > limit || Math.abs(second) > limit || Math.abs(first + second) > limit)
      largest[column] = Math.max(Math.abs(first), Math.abs(second), Math.abs(first + second));
  }
}

/** The two rows from `start` on. */
function roundPair(target: Int8Array, values: Float32Array, start: number, factors: Float32Array): void {
  const columns = factors.length;
  for (let column = 0, at = start; column < columns; column++, at++) {
    const factor = factors[column] ?? 0;
    target[at] = rounded((values[at] ?? 0) * factor);
    target[at + columns] = rounded((values[at + columns] ?? 0) * factor);
  }
}

/** Truncating is quicker than `Math.floor`, and is the same once the weight has been made positive. */
function rounded(weight: number): number {
  return ((weight + 128.5) | 0) - 128;
}
