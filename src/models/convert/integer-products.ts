import type { GraphBuilder } from './graph-builder';
import type { Matrix } from './matrix';
import { quantiseColumns } from './quantise';

const ZERO_POINT = 128;
const MAX_INPUT = 127;

/** Products in eight bits, of inputs that have a row for each token. No scale is taken over more than one token. */
export class IntegerProducts {
  private readonly zeroPoint: string;

  constructor(private readonly graph: GraphBuilder) {
    this.zeroPoint = graph.constant(Uint8Array.of(ZERO_POINT), []);
  }

  /** Quantises an input that lies within ±`range` once, for any number of products. */
  within(input: string, range: number): (matrix: Matrix) => string {
    const step = this.graph.scalar(range / MAX_INPUT);
    const bytes = this.graph.op('QuantizeLinear', [input, step, this.zeroPoint]);
    return (matrix) => this.product(bytes, step, matrix);
  }

  /** Scales the input by each token's own largest value. */
  byToken(input: string, matrix: Matrix): string {
    const { graph } = this;
    const over = (reduce: string) => graph.op(reduce, [input], { axes: [1], keepdims: 0 });
    const largest = graph.op('Max', [over('ReduceMax'), graph.op('Neg', [over('ReduceMin')]), graph.scalar(1e-12)]);
    const steps = graph.op('Div', [largest, graph.scalar(MAX_INPUT)]);
    const zeroPoints = graph.op('Expand', [this.zeroPoint, graph.op('Shape', [steps])]);
    const bytes = graph.op('QuantizeLinear', [input, steps, zeroPoints], { axis: 0 });
    return this.product(bytes, graph.reshape(steps, -1, 1), matrix);
  }

  private product(bytes: string, step: string, matrix: Matrix): string {
    const { graph, zeroPoint } = this;
    const { values, scales } = quantiseColumns(matrix);
    const weights = graph.constant(values, [matrix.rows, matrix.columns]);
    return graph.op('com.microsoft.MatMulIntegerToFloat', [bytes, weights, step, graph.constant(scales), zeroPoint]);
  }
}
