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

/** The prefixes of a sentence that end after each of `ends` tokens. They share a buffer, which costs less than one each. */
export function poolPrefixes(states: readonly Float32Array[], ends: readonly number[]): Pooled[] {
  let pooled = Pooled.empty(states[0]?.length ?? 0);
  const size = pooled.features.length;
  const rows = new Float32Array(ends.length * size);
  return ends.map(
    (end, row) =>
      (pooled = pooled.after(states.slice(pooled.length, end), rows.subarray(row * size, (row + 1) * size))),
  );
}
