import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** A text's key, its numbers in base64, and a full stop, which a line cut short lacks. */
const WHOLE_LINE = /^(\S+) (\S*) \.$/gm;

/** A model's numbers for each text of one set. The file only grows, so a killed run loses at most one batch. */
export class TextCache {
  private readonly encoded = new Map<string, string>();

  constructor(private readonly path: string) {
    const saved = existsSync(path) ? readFileSync(path, 'latin1') : '';
    for (const [, key = '', numbers = ''] of saved.matchAll(WHOLE_LINE)) this.encoded.set(key, numbers);
  }

  /** Each text once. */
  missing(texts: readonly string[]): string[] {
    return [...new Set(texts)].filter((text) => !this.encoded.has(keyOf(text)));
  }

  /** Computes and saves what is missing, a batch at a time. */
  async fill(
    texts: readonly string[],
    batchSize: number,
    compute: (batch: string[], left: number) => Promise<readonly (readonly number[])[]>,
  ): Promise<void> {
    const missing = this.missing(texts);
    for (let start = 0; start < missing.length; start += batchSize) {
      const batch = missing.slice(start, start + batchSize);
      const results = await compute(batch, missing.length - start);
      if (results.length !== batch.length || !results.flat().every(Number.isFinite)) {
        throw new RangeError(`The model did not give finite numbers for every text of ${this.path}.`);
      }
      const entries = batch.map((text, row) => {
        return [keyOf(text), Buffer.from(Float32Array.from(results[row] ?? []).buffer).toString('base64')] as const;
      });
      mkdirSync(dirname(this.path), { recursive: true });
      appendFileSync(this.path, entries.map(([key, numbers]) => `\n${key} ${numbers} .`).join(''));
      for (const [key, numbers] of entries) this.encoded.set(key, numbers);
    }
  }

  get(text: string): Float32Array {
    const numbers = this.encoded.get(keyOf(text));
    if (numbers === undefined) throw new RangeError(`A text was asked for that is not in ${this.path}.`);
    return new Float32Array(Uint8Array.from(Buffer.from(numbers, 'base64')).buffer);
  }
}

function keyOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}
