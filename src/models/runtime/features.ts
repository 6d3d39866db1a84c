/** What the heads know of a prefix. Every part of it is causal. */
export class Pooled {
  private constructor(
    readonly length: number,
    readonly state: Float32Array,
    private readonly sum: Float32Array,
    private readonly max: Float32Array,
  ) {}

  static empty(width: number): Pooled {
    return new Pooled(0, new Float32Array(width), new Float32Array(width), new Float32Array(width).fill(-Infinity));
  }

  /** The prefix that is longer by these tokens' states. */
  after(states: readonly Float32Array[]): Pooled {
    const sum = this.sum.slice();
    const max = this.max.slice();
    for (const state of states) {
      for (let unit = 0; unit < state.length; unit++) {
        const value = state[unit] ?? 0;
        sum[unit] = (sum[unit] ?? 0) + value;
        if (value > (max[unit] ?? 0)) max[unit] = value;
      }
    }
    return new Pooled(this.length + states.length, states.at(-1) ?? this.state, sum, max);
  }

  writeMean(target: Float32Array, offset: number): void {
    for (let unit = 0; unit < this.sum.length; unit++) target[offset + unit] = (this.sum[unit] ?? 0) / this.length;
  }

  /** The running mean, the current state and the running maximum, one after the other. */
  writeFeatures(target: Float32Array, offset: number): void {
    const width = this.state.length;
    this.writeMean(target, offset);
    target.set(this.state, offset + width);
    target.set(this.max, offset + 2 * width);
  }
}

/** The prefixes of a sentence that end after each of `ends` tokens. */
export function poolPrefixes(states: readonly Float32Array[], ends: readonly number[]): Pooled[] {
  let pooled = Pooled.empty(states[0]?.length ?? 0);
  return ends.map((end) => (pooled = pooled.after(states.slice(pooled.length, end))));
}
