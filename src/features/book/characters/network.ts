import { EVERYONE, type Ledger } from './evidence';

/** One hidden layer over named facts. bench/training/fit-characters.ts fits it. */
export interface NetworkWeights {
  readonly facts: Readonly<Record<string, readonly number[]>>;
  readonly output: readonly number[];
}

/** Gives the chance of each of a step's candidates, once it has been told their facts. */
export interface Judge extends Ledger {
  begin(candidates: number): void;
  chances(): number[];
}

export class Network implements Judge {
  private readonly rows: ReadonlyMap<string, Float32Array>;
  private readonly output: Float32Array;
  /** The hidden units that all candidates share, and then each one's own. */
  private sums = new Float32Array();
  private count = 0;

  constructor({ facts, output }: NetworkWeights) {
    this.rows = new Map(Object.entries(facts).map(([fact, row]) => [fact, Float32Array.from(row)]));
    this.output = Float32Array.from(output);
  }

  begin(candidates: number): void {
    const length = (candidates + 1) * this.output.length;
    if (length > this.sums.length) this.sums = new Float32Array(length);
    this.sums.fill(0, 0, length);
    this.count = candidates;
  }

  add(fact: string, candidate: number, value: number): void {
    const row = this.rows.get(fact);
    const { sums } = this;
    if (!row) return;
    const from = (candidate - EVERYONE) * row.length;
    for (let unit = 0; unit < row.length; unit++)
      sums[from + unit] = (sums[from + unit] ?? 0) + value * (row[unit] ?? 0);
  }

  chances(): number[] {
    const { sums, output } = this;
    const scores: number[] = [];
    for (let candidate = 1; candidate <= this.count; candidate++) {
      let score = 0;
      for (let unit = 0, own = candidate * output.length; unit < output.length; unit++, own++) {
        const sum = (sums[unit] ?? 0) + (sums[own] ?? 0);
        if (sum > 0) score += sum * (output[unit] ?? 0);
      }
      scores.push(score);
    }
    return softmax(scores);
  }
}

export function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - most));
  const total = odds.reduce((a, b) => a + b, 0);
  return odds.map((each) => each / total);
}
