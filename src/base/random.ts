import { highest, sum } from './lists';

/** Uniform in 0..1, without 1. */
export type Random = () => number;

/** A Weyl sequence through MurmurHash3's finaliser: the same numbers for the same seed on every machine. */
export function seededRandom(seed: number): Random {
  const mix = (value: number) => {
    const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
    return (second ^ (second >>> 16)) >>> 0;
  };
  let state = mix(seed | 0);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return mix(state) / 2 ** 32;
  };
}

/** An index drawn in proportion to its weight. */
export function drawIndex(weights: readonly number[], random: Random): number {
  let rest = random() * sum(weights);
  const index = weights.findIndex((weight) => (rest -= weight) < 0);
  return index < 0 ? weights.length - 1 : index;
}

/** A random sample of any number of items, in a random order and in bounded memory: those with the highest random keys. */
export class Reservoir<Item> {
  private kept: { item: Item; key: number }[] = [];

  constructor(
    private readonly size: number,
    private readonly random: Random,
  ) {}

  get items(): Item[] {
    return this.best().map(({ item }) => item);
  }

  offer(item: Item): void {
    if (this.kept.push({ item, key: this.random() }) >= 2 * this.size) this.kept = this.best();
  }

  private best() {
    return highest(this.kept, this.size, ({ key }) => key);
  }
}
