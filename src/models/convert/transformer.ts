import type { Precision } from '../graph';
import { DownRotation } from './down-rotation';
import type { GraphBuilder } from './graph-builder';
import { IntegerProducts } from './integer-products';
import { forEachRow, transposed, type Matrix } from './matrix';
import type { LayerWeights, ProductName, RotatedWeights } from './rotated-weights';
import { BLOCK, matrixOf, rotateBlocks } from './rotation';

/** From a layer's queries and its keys and values, all with a row for each token, to the heads' outputs. */
export type Attention = (query: string, keyValue: string) => string;

/** From a product's input and its result to the result with an adapter's part in it. */
export type Adapt = (product: ProductName, input: string, result: string) => string;

/** After the full rotation a normalised state is close to a standard normal, so one fixed range serves every token. */
const NORMALISED_RANGE = 4.2;

/**
 * The parts that the scorer's and the generator's graphs share. No scale is ever taken over more than one token, so a
 * token's state does not depend on what else is in the run.
 */
export class Transformer {
  readonly rotation: string;
  private readonly ones: string;
  private readonly integers: IntegerProducts;
  private readonly downRotation: DownRotation;
  private readonly hadamard: string;

  constructor(
    private readonly graph: GraphBuilder,
    private readonly weights: RotatedWeights,
    private readonly precision: Precision,
    downBlock = BLOCK,
  ) {
    const { width } = weights.architecture;
    this.rotation = graph.matrix(matrixOf(weights.rotation, width));
    this.ones = graph.constant(new Float32Array(width).fill(1));
    this.integers = new IntegerProducts(graph);
    this.downRotation = new DownRotation(downBlock);
    this.hadamard = graph.matrix(this.downRotation.matrix);
  }

  /** The cosines and sines of the rotary position embedding. */
  rotaryTables(positions: number): [string, string] {
    const { headSize, ropeBase } = this.weights.architecture;
    const half = headSize / 2;
    const angles = Float64Array.from(
      { length: positions * half },
      (_, index) => Math.floor(index / half) * ropeBase ** (-(index % half) / half),
    );
    const table = (of: (angle: number) => number) =>
      this.graph.constant(Float32Array.from(angles, of), [positions, half]);
    return [table(Math.cos), table(Math.sin)];
  }

  /** Rows of queries or keys, `size` wide, with their positions rotated in. */
  positioned(rows: string, size: number, positions: string, tables: readonly string[], attributes = {}): string {
    const { graph } = this;
    const inputs = [graph.reshape(rows, 1, -1, size), positions, ...tables];
    return graph.reshape(graph.op('com.microsoft.RotaryEmbedding', inputs, attributes), -1, size);
  }

  layer(state: string, layer: LayerWeights, attend: Attention, adapt: Adapt = (_, __, result) => result): string {
    const { graph } = this;
    const afterNorm = (input: string) => {
      const normalised = this.normalise(input);
      const productWith = this.productsOf(normalised);
      return (name: ProductName) => adapt(name, normalised, productWith(layer[name]));
    };
    const beforeAttention = afterNorm(state);
    const heads = attend(beforeAttention('query'), beforeAttention('keyValue'));
    const attended = graph.op('Add', [state, adapt('output', heads, this.product(heads, layer.output))]);

    const beforeMlp = afterNorm(attended);
    const gate = graph.op('com.microsoft.QuickGelu', [beforeMlp('gate')], { alpha: { float: 1 } });
    const hidden = graph.op('Mul', [gate, beforeMlp('up')]);
    return graph.op('Add', [attended, adapt('down', hidden, this.downProduct(hidden, layer.down))]);
  }

  normalise(state: string): string {
    const epsilon = { float: this.weights.architecture.epsilon };
    return this.graph.op('SimplifiedLayerNormalization', [state, this.ones], { axis: -1, epsilon });
  }

  /** Quantises a normalised state once for any number of products. */
  productsOf(normalised: string): (matrix: Matrix) => string {
    const { graph } = this;
    if (this.precision === 'fp32') return (matrix) => graph.op('MatMul', [normalised, graph.matrix(matrix)]);
    return this.integers.within(normalised, NORMALISED_RANGE);
  }

  private downProduct(hidden: string, down: Matrix): string {
    const { graph, downRotation } = this;
    if (this.precision === 'fp32') return this.product(hidden, withoutBlockRotation(down));
    const rotated = graph.op('MatMul', [graph.reshape(hidden, -1, downRotation.size), this.hadamard]);
    return this.product(graph.reshape(rotated, -1, down.rows), downRotation.weightsFrom(down));
  }

  private product(input: string, matrix: Matrix): string {
    const { graph } = this;
    if (this.precision === 'fp32') return graph.op('MatMul', [input, graph.matrix(matrix)]);
    return this.integers.byToken(input, matrix);
  }
}

/** fp32 gains nothing from the run-time rotation, and should not pay for it in a comparison. It is its own inverse. */
function withoutBlockRotation(down: Matrix): Matrix {
  const byOutput = transposed(down);
  forEachRow(byOutput, rotateBlocks);
  return transposed(byOutput);
}
