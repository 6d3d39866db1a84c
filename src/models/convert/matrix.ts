/** Values row by row. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly values: Float32Array;
}

/** So many rows stay in the processor's cache while they are worked on. */
export const SLICE_ROWS = 64;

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

export function rowsOf({ columns, values }: Matrix, start: number, end: number): Matrix {
  return { rows: end - start, columns, values: values.subarray(start * columns, end * columns) };
}

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float32Array(rows * columns) };
}

export function transposed(matrix: Matrix): Matrix {
  const result = zeros(matrix.columns, matrix.rows);
  for (let top = 0; top < matrix.rows; top += SLICE_ROWS)
    setColumns(result, top, rowsOf(matrix, top, Math.min(matrix.rows, top + SLICE_ROWS)));
  return result;
}

/** Copies a few rows into the columns of `target` from `left` on. */
export function setColumns(target: Matrix, left: number, { rows, columns, values }: Matrix): void {
  const { values: result, columns: stride } = target;
  // Rows that lie a power of two apart evict each other from the cache, so each visit to one takes four values.
  const whole = columns - (columns % 4);
  for (let column = 0; column < whole; column += 4) {
    for (let from = column, to = column * stride + left; from < values.length; from += columns, to++) {
      result[to] = values[from] ?? 0;
      result[to + stride] = values[from + 1] ?? 0;
      result[to + 2 * stride] = values[from + 2] ?? 0;
      result[to + 3 * stride] = values[from + 3] ?? 0;
    }
  }
  for (let column = whole; column < columns; column++) {
    for (let row = 0; row < rows; row++) result[column * stride + left + row] = values[row * columns + column] ?? 0;
  }
}

export function addScaled(target: Float32Array, source: Float32Array, factor: number): void {
  for (let index = 0; index < target.length; index++)
    target[index] = (target[index] ?? 0) + factor * (source[index] ?? 0);
}

export function multiplyBy(target: Float32Array, factors: Float32Array): void {
  let index = 0;
  // A turn of the loop costs as much as a product does.
  for (; index + 4 <= target.length; index += 4) {
    target[index] = (target[index] ?? 0) * (factors[index] ?? 0);
    target[index + 1] = (target[index + 1] ?? 0) * (factors[index + 1] ?? 0);
    target[index + 2] = (target[index + 2] ?? 0) * (factors[index + 2] ?? 0);
    target[index + 3] = (target[index + 3] ?? 0) * (factors[index + 3] ?? 0);
  }
  for (; index < target.length; index++) target[index] = (target[index] ?? 0) * (factors[index] ?? 0);
}

/** Adds `factor · vector × matrix` to `target`. */
export function addProduct(target: Float32Array, vector: Float32Array, matrix: Matrix, factor = 1): Float32Array {
  vector.forEach((value, row) => addScaled(target, rowOf(matrix, row), factor * value));
  return target;
}
