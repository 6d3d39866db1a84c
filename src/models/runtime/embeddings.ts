import { closeSync, openSync, readSync } from 'node:fs';
import { UndertoneError } from '../../base';
import { EMBEDDING_TYPES, type Precision } from '../graph';

/**
 * The scorer's table of token embeddings, read from disk a row at a time. Inside the graph it would be mapped into the
 * process, and a chapter touches nearly all of its 28 MB. src/models/convert/embedding-table.ts writes it.
 */
export class Embeddings {
  private readonly descriptor: number;
  private readonly row: Uint8Array;
  private readonly step: Float32Array;
  private readonly values: Int8Array | Int16Array;

  constructor(path: string, width: number, precision: Precision) {
    this.descriptor = openSync(path, 'r');
    const Values = EMBEDDING_TYPES[precision];
    const bytes = new ArrayBuffer(Float32Array.BYTES_PER_ELEMENT + width * Values.BYTES_PER_ELEMENT);
    this.row = new Uint8Array(bytes);
    this.step = new Float32Array(bytes, 0, 1);
    this.values = new Values(bytes, this.step.byteLength);
  }

  /** A row for each token. */
  of(tokens: readonly number[]): Float32Array {
    const { descriptor, row, values } = this;
    const width = values.length;
    const rows = new Float32Array(tokens.length * width);
    tokens.forEach((token, index) => {
      if (readSync(descriptor, row, 0, row.length, token * row.length) < row.length)
        throw new UndertoneError('The converted scorer was cut short while it was in use.');
      const step = this.step[0] ?? 0;
      for (let unit = 0; unit < width; unit++) rows[index * width + unit] = (values[unit] ?? 0) * step;
    });
    return rows;
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
