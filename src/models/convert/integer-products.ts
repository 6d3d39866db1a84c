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
    const { graph, zeroPoint } = this;
    const step = graph.scalar(range / MAX_INPUT);
    const bytes = graph.op('QuantizeLinear', [input, step, zeroPoint]);
    return (matrix) => {
      const { values, scales } = quantiseColumns(matrix);
      const weights = graph.constant(values, [matrix.rows, matrix.columns]);
      return graph.op('com.microsoft.MatMulIntegerToFloat', [bytes, weights, step, graph.constant(scales), zeroPoint]);
    };
  }

  /** Scales the input by each token's own largest value. */
  byToken(input: string, matrix: Matrix): string {
    const { graph } = this;
    const largest = graph.op('ReduceMax', [graph.op('Abs', [input])], { axes: [1] });
    const range = graph.op('Add', [largest, graph.scalar(1e-12)]);
    return graph.op('Mul', [this.within(graph.op('Div', [input, range]), 1)(matrix), range]);
  }
}
