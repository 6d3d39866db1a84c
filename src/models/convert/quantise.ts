import type { Matrix } from './matrix';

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

export function quantiseColumns({ rows, columns, values }: Matrix): QuantisedMatrix {
  const largest = new Float32Array(columns).fill(1e-12);
  for (let row = 0; row < rows; row += 2) {
    for (let column = 0; column < columns; column++) {
      const first = values[row * columns + column] ?? 0;
      const second = values[(row + 1) * columns + column] ?? 0;
      largest[column] = Math.max(largest[column] ?? 0, Math.abs(first), Math.abs(second), Math.abs(first + second));
    }
  }
  const inverses = largest.map((value) => MAX_WEIGHT / value);
  const result = new Int8Array(values.length);
  for (let start = 0; start < values.length; start += columns) {
    for (let column = 0; column < columns; column++) {
      result[start + column] = Math.floor((values[start + column] ?? 0) * (inverses[column] ?? 0) + 0.5);
    }
  }
  return { values: result, scales: largest.map((value) => value / MAX_WEIGHT) };
}
