import { sumOf } from '../../base';

/** What the heads know of a prefix. Every part of it is causal. */
export class Pooled {
  private constructor(
    readonly length: number,
    /** The running mean, the current state and the running maximum, one after the other. */
    readonly features: Float32Array,
  ) {}

  static empty(width: number): Pooled {
    return new Pooled(0, new Float32Array(3 * width).fill(-Infinity, 2 * width));
  }

  get state(): Float32Array {
    const width = this.features.length / 3;
    return this.features.subarray(width, 2 * width);
  }

  /** The prefix that is longer by these tokens' states. Its features are written to `target`. */
  after(states: readonly Float32Array[], target: Float32Array = new Float32Array(this.features.length)): Pooled {
    const width = target.length / 3;
    let { length } = this;
    target.set(this.features);
    for (const state of states) {
      const share = 1 / ++length;
      for (let unit = 0; unit < width; unit++) {
        const value = state[unit] ?? 0;
        const mean = target[unit] ?? 0;
        target[unit] = mean + (value - mean) * share;
        if (value > (target[2 * width + unit] ?? 0)) target[2 * width + unit] = value;
      }
    }
    target.set(states.at(-1) ?? this.state, width);
    return new Pooled(length, target);
  }
}

/** Prefixes whose features lie row after row in one buffer, as the head takes them. */
export interface PooledRows {
  readonly prefixes: readonly Pooled[];
  readonly features: Float32Array;
}

/** A sentence's states, and the numbers of tokens after which its prefixes end. */
export interface Endings {
  readonly states: readonly Float32Array[];
  readonly ends: readonly number[];
}

export function poolPrefixes(sentences: readonly Endings[]): PooledRows {
  const empty = Pooled.empty(sentences[0]?.states[0]?.length ?? 0);
  const size = empty.features.length;
  const features = new Float32Array(size * sumOf(sentences, ({ ends }) => ends.length));
  const prefixes: Pooled[] = [];
  for (const { states, ends } of sentences) {
    let pooled = empty;
    for (const end of ends) {
      const start = prefixes.length * size;
      prefixes.push((pooled = pooled.after(states.slice(pooled.length, end), features.subarray(start, start + size))));
    }
  }
  return { prefixes, features };
}

export function rowsOf(prefixes: readonly Pooled[]): PooledRows {
  return { prefixes, features: stacked(prefixes.map(({ features }) => features)) };
}

/** Rows of one length, one after the other. */
export function stacked(rows: readonly Float32Array[]): Float32Array {
  const size = rows[0]?.length ?? 0;
  const all = new Float32Array(rows.length * size);
  rows.forEach((row, index) => all.set(row, index * size));
  return all;
}
