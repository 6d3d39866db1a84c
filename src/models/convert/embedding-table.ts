import { EMBEDDING_TYPES, type Precision } from '../graph';
import { forEachRow, SLICE_ROWS } from './matrix';
import { EMBEDDING, type RotatedWeights } from './rotated-weights';

/** Six bits move a score by far less than the products' eight do, and a package compresses the other two away. */
const MAX_VALUES = { int8: 31, fp32: 32_767 };

/** The scorer's embeddings, rotated. Each token has a float32 step, and then a whole number of steps for each unit. */
export function embeddingTable({ backbone, rotation }: RotatedWeights, precision: Precision): Uint8Array {
  const [tokens = 0, width = 0] = backbone.shape(EMBEDDING);
  const [Values, stepBytes] = [EMBEDDING_TYPES[precision], Float32Array.BYTES_PER_ELEMENT];
  const rowBytes = stepBytes + width * Values.BYTES_PER_ELEMENT;
  const table = new ArrayBuffer(tokens * rowBytes);
  let token = 0;
  for (const slice of backbone.slices(EMBEDDING, SLICE_ROWS, { start: 0, end: tokens })) {
    forEachRow({ rows: slice.length / width, columns: width, values: slice }, (row) => {
      rotation(row);
      let largest = 1e-12;
      for (let unit = 0; unit < width; unit++) largest = Math.max(largest, Math.abs(row[unit] ?? 0));
      const [offset, step] = [token++ * rowBytes, largest / MAX_VALUES[precision]];
      new Float32Array(table, offset, 1).fill(step);
      const values = new Values(table, offset + stepBytes, width);
      for (let unit = 0; unit < width; unit++) values[unit] = Math.floor((row[unit] ?? 0) / step + 0.5);
    });
  }
  return new Uint8Array(table);
}
