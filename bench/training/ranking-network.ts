/** Fits the network of src/features/book/characters/network.ts, by Adam on the chance of the right candidates. */
import { highest, itemAt, type Random } from '../../src/base';
import { EVERYONE } from '../../src/features/book/characters/evidence';
import { softmax, type NetworkWeights } from '../../src/features/book/characters/network';

export interface Example {
  /** Three numbers for each fact: its index, its candidate and its value. */
  readonly facts: Float32Array;
  readonly isRight: readonly boolean[];
}

const HIDDEN = 24;
const SCHEDULE = { batch: 32, rate: 0.005, decay: 0.15, dropout: 0.1 };
const [MOMENTUM, MEMORY] = [0.9, 0.99];

export function fitNetwork(
  examples: readonly Example[],
  names: readonly string[],
  epochs: number,
  random: Random,
): NetworkWeights {
  const output = names.length * HIDDEN;
  const weights = Float64Array.from({ length: output + HIDDEN }, (_, at) => (random() - 0.5) * (at < output ? 0.2 : 1));
  const zeros = () => new Float64Array(weights.length);
  const [gradient, velocity, power] = [zeros(), zeros(), zeros()];
  const steps = Math.ceil(examples.length / SCHEDULE.batch) * epochs;
  let step = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    const order = highest(examples, Infinity, random);
    for (let from = 0; from < order.length; from += SCHEDULE.batch) {
      gradient.fill(0);
      for (const example of order.slice(from, from + SCHEDULE.batch)) addGradient(example, weights, gradient, random);
      const rate = SCHEDULE.rate * (1 - step++ / steps);
      const pace = (rate * Math.sqrt(1 - MEMORY ** step)) / (1 - MOMENTUM ** step);
      for (let at = 0; at < weights.length; at++) {
        const slope = (gradient[at] ?? 0) / SCHEDULE.batch;
        const speed = (velocity[at] = MOMENTUM * (velocity[at] ?? 0) + (1 - MOMENTUM) * slope);
        const energy = (power[at] = MEMORY * (power[at] ?? 0) + (1 - MEMORY) * slope * slope);
        weights[at] = (weights[at] ?? 0) * (1 - rate * SCHEDULE.decay) - (pace * speed) / (Math.sqrt(energy) + 1e-4);
      }
    }
  }
  const rowAt = (from: number) => Array.from(weights.subarray(from, from + HIDDEN), (each) => Number(each.toFixed(3)));
  return { facts: Object.fromEntries(names.map((name, at) => [name, rowAt(at * HIDDEN)])), output: rowAt(output) };
}

function addGradient({ facts, isRight }: Example, weights: Float64Array, gradient: Float64Array, random: Random): void {
  const output = weights.length - HIDDEN;
  const sums = new Float64Array((isRight.length + 1) * HIDDEN);
  /** Adds each fact's row of `from` to its row of `to`: forward from the weights to the sums, or back. */
  const carry = (from: Float64Array, to: Float64Array, isBack: boolean) => {
    for (let at = 0; at < facts.length; at += 3) {
      const [row, own] = [(facts[at] ?? 0) * HIDDEN, ((facts[at + 1] ?? 0) - EVERYONE) * HIDDEN];
      const [source, target, value] = [isBack ? own : row, isBack ? row : own, facts[at + 2] ?? 0];
      for (let unit = 0; unit < HIDDEN; unit++)
        to[target + unit] = (to[target + unit] ?? 0) + value * (from[source + unit] ?? 0);
    }
  };
  carry(weights, sums, false);
  const kept = Array.from({ length: HIDDEN }, () => (random() < SCHEDULE.dropout ? 0 : 1 / (1 - SCHEDULE.dropout)));
  const activity = (candidate: number, unit: number) =>
    (kept[unit] ?? 0) * Math.max(0, (sums[unit] ?? 0) + (sums[(candidate + 1) * HIDDEN + unit] ?? 0));
  const chances = softmax(
    isRight.map((_, candidate) =>
      kept.reduce((score: number, __, unit) => score + activity(candidate, unit) * (weights[output + unit] ?? 0), 0),
    ),
  );
  const right = chances.reduce((total, chance, candidate) => total + (isRight[candidate] ? chance : 0), 1e-12);
  const slopes = new Float64Array(sums.length);
  chances.forEach((chance, candidate) => {
    const slope = chance - (itemAt(isRight, candidate) ? chance / right : 0);
    for (let unit = 0; unit < HIDDEN; unit++) {
      const level = activity(candidate, unit);
      if (level === 0) continue;
      gradient[output + unit] = (gradient[output + unit] ?? 0) + slope * level;
      const own = slope * (weights[output + unit] ?? 0) * (kept[unit] ?? 0);
      slopes[(candidate + 1) * HIDDEN + unit] = own;
      slopes[unit] = (slopes[unit] ?? 0) + own;
    }
  });
  carry(slopes, gradient, true);
}
