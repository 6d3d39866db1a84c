/** Values row by row. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float32Array;
}

const TILE = 32;

export function rowOf(matrix: Matrix, row: number): Float32Array {
  return matrix.values.subarray(row * matrix.columns, (row + 1) * matrix.columns);
}

export function forEachRow(matrix: Matrix, change: (row: Float32Array) => void): void {
  for (let row = 0; row < matrix.rows; row++) change(rowOf(matrix, row));
}

export function identity(size: number): Matrix {
  const values = new Float32Array(size * size);
  for (let index = 0; index < size; index++) values[index * size + index] = 1;
  return { rows: size, columns: size, values };
}

export function transposed({ rows, columns, values }: Matrix): Matrix {
  const result = new Float32Array(values.length);
  for (let top = 0; top < rows; top += TILE) {
    const bottom = Math.min(rows, top + TILE);
    for (let column = 0; column < columns; column++) {
      for (let row = top; row < bottom; row++) result[column * rows + row] = values[row * columns + column] ?? 0;
    }
  }
  return { rows: columns, columns: rows, values: result };
}

export function addScaled(target: Float32Array, source: Float32Array, factor: number): void {
  for (let index = 0; index < target.length; index++)
    target[index] = (target[index] ?? 0) + factor * (source[index] ?? 0);
}

export function multiplyBy(target: Float32Array, factors: Float32Array): void {
  for (let index = 0; index < target.length; index++) target[index] = (target[index] ?? 0) * (factors[index] ?? 0);
}

/** Adds `factor · vector × matrix` to `target`. */
export function addProduct(target: Float32Array, vector: Float32Array, matrix: Matrix, factor = 1): Float32Array {
  vector.forEach((value, row) => addScaled(target, rowOf(matrix, row), factor * value));
  return target;
}
