import { closeSync, openSync, readSync } from 'node:fs';
import { UndertoneError } from '../../base';

/**
 * The scorer's table of token embeddings, in bfloat16, read from disk a row at a time. Inside the graph it would be
 * mapped into the process, and a chapter touches nearly all of its 57 MB.
 */
export class Embeddings {
  private readonly descriptor: number;
  private readonly row: Uint16Array;

  constructor(path: string, width: number) {
    this.descriptor = openSync(path, 'r');
    this.row = new Uint16Array(width);
  }

  /** A row for each token. */
  of(tokens: readonly number[]): Float32Array {
    const { descriptor, row } = this;
    const bits = new Uint32Array(tokens.length * row.length);
    tokens.forEach((token, index) => {
      if (readSync(descriptor, row, 0, row.byteLength, token * row.byteLength) < row.byteLength)
        throw new UndertoneError('The converted scorer was cut short while it was in use.');
      for (let unit = 0; unit < row.length; unit++) bits[index * row.length + unit] = (row[unit] ?? 0) << 16;
    });
    return new Float32Array(bits.buffer);
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
