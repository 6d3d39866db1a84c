import { EMBEDDING_TYPES, type Precision } from '../graph';
import { EMBEDDING, type RotatedWeights } from './rotated-weights';

const TOKENS_PER_SLICE = 4096;

/** Six bits move a score by far less than the products' eight do, and a package compresses the other two away. */
const MAX_VALUES = { int8: 31, fp32: 32_767 };

/** The scorer's embeddings, rotated. Each token has a float32 step, and then a whole number of steps for each unit. */
export function embeddingTable({ backbone, rotation }: RotatedWeights, precision: Precision): Uint8Array {
  const [tokens = 0, width = 0] = backbone.shape(EMBEDDING);
  const [Values, stepBytes] = [EMBEDDING_TYPES[precision], Float32Array.BYTES_PER_ELEMENT];
  const rowBytes = stepBytes + width * Values.BYTES_PER_ELEMENT;
  const table = new ArrayBuffer(tokens * rowBytes);
  for (let start = 0; start < tokens; start += TOKENS_PER_SLICE) {
    const slice = backbone.floats(EMBEDDING, { start, end: Math.min(tokens, start + TOKENS_PER_SLICE) });
    for (let at = 0; at * width < slice.length; at++) {
      const row = slice.subarray(at * width, (at + 1) * width);
      rotation(row);
      let largest = 1e-12;
      for (let unit = 0; unit < width; unit++) largest = Math.max(largest, Math.abs(row[unit] ?? 0));
      const [offset, step] = [(start + at) * rowBytes, largest / MAX_VALUES[precision]];
      new Float32Array(table, offset, 1).fill(step);
      const values = new Values(table, offset + stepBytes, width);
      for (let unit = 0; unit < width; unit++) values[unit] = Math.floor((row[unit] ?? 0) / step + 0.5);
    }
  }
  return new Uint8Array(table);
}
