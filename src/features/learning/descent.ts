/** Fits linear functions of features by gradient descent. */
import { itemAt, type Random } from '../../base';
import { applied } from '../../emotion';

/** Each feature's mean and standard deviation. */
export class Standard {
  private readonly means: Float64Array;
  private readonly deviations: Float64Array;

  constructor(rows: readonly Float32Array[]) {
    const width = itemAt(rows, 0).length;
    const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
    for (const row of rows)
      for (let at = 0; at < width; at++) {
        const value = row[at] ?? 0;
        sums[at] = (sums[at] ?? 0) + value;
        squares[at] = (squares[at] ?? 0) + value * value;
      }
    this.means = sums.map((total) => total / rows.length);
    // The floor keeps a unit that barely moves in these texts from counting for much in others.
    this.deviations = squares.map((total, at) => Math.sqrt(total / rows.length - (this.means[at] ?? 0) ** 2 + 1e-3));
  }

  /** In place. */
  apply(row: Float32Array): Float32Array {
    for (let at = 0; at < row.length; at++)
      row[at] = ((row[at] ?? 0) - (this.means[at] ?? 0)) / (this.deviations[at] ?? 1);
    return row;
  }

  /** Weights for standardised features, as weights for the features themselves. */
  fold(weights: Float64Array): number[] {
    const own = Array.from(this.deviations, (deviation, at) => (weights[at] ?? 0) / deviation);
    return [
      ...own,
      own.reduce((constant, weight, at) => constant - weight * (this.means[at] ?? 0), weights[own.length] ?? 0),
    ];
  }
}

export interface Schedule {
  readonly steps: number;
  /** Rows in a step, drawn at random. Without it, every step has them all. */
  readonly batch?: { readonly size: number; readonly random: Random };
  readonly rate: number;
  /** The weight of half the squared weights, beside a row's mean loss. The constant is free. */
  readonly penalty: number;
}

const [MOMENTUM, MEMORY] = [0.9, 0.99];

/** Adam, with a rate that falls to nothing. `slopeOf` is the derivative of a row's loss by its value. */
export function descend(
  rows: readonly Float32Array[],
  slopeOf: (value: number, row: number) => number,
  { steps, batch, rate, penalty }: Schedule,
  constant = 0,
): Float64Array {
  const width = itemAt(rows, 0).length;
  const zeros = () => new Float64Array(width + 1);
  const [weights, gradient, velocity, power] = [zeros(), zeros(), zeros(), zeros()];
  const size = batch?.size ?? rows.length;
  weights[width] = constant;
  for (let step = 1; step <= steps; step++) {
    gradient.fill(0);
    for (let drawn = 0; drawn < size; drawn++) {
      const index = batch ? Math.floor(batch.random() * rows.length) : drawn;
      const row = itemAt(rows, index);
      const slope = slopeOf(applied(weights, row), index) / size;
      for (let at = 0; at < width; at++) gradient[at] = (gradient[at] ?? 0) + slope * (row[at] ?? 0);
      gradient[width] = (gradient[width] ?? 0) + slope;
    }
    const pace = (rate * (1 - (step - 1) / steps) * Math.sqrt(1 - MEMORY ** step)) / (1 - MOMENTUM ** step);
    for (let at = 0; at <= width; at++) {
      const weight = weights[at] ?? 0;
      const slope = (gradient[at] ?? 0) + (at < width ? penalty * weight : 0);
      const speed = (velocity[at] = MOMENTUM * (velocity[at] ?? 0) + (1 - MOMENTUM) * slope);
      const energy = (power[at] = MEMORY * (power[at] ?? 0) + (1 - MEMORY) * slope * slope);
      // A constant has as far to go as all the weights together.
      weights[at] = weight - ((at < width ? pace : 20 * pace) * speed) / (Math.sqrt(energy) + 1e-8);
    }
  }
  return weights;
}
