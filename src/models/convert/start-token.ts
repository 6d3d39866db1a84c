import { START_TOKEN } from '../graph';
import { addProduct, rowOf, type Matrix } from './matrix';
import { EMBEDDING, matrixIn, type LayerWeights, type RotatedWeights } from './rotated-weights';
import { rotateBlocks } from './rotation';

/**
 * Carries the start token through the layers in floating point while they are converted. Every word attends to it
 * heavily, and its state has a few huge values that eight bits serve badly, so the scorer's graph holds its keys and
 * values as constants.
 */
export class StartToken {
  private readonly state: Float32Array;

  constructor(private readonly weights: RotatedWeights) {
    this.state = rowOf(matrixIn(weights.backbone, EMBEDDING), START_TOKEN).slice();
    weights.rotation(this.state);
  }

  /** Goes through the next layer, and returns the token's keys and values there. */
  advance(layer: LayerWeights): Float32Array {
    const { width, heads, keyHeads, headSize } = this.weights.architecture;
    const keyValue = this.normalisedTimes(layer.keyValue);
    // With only itself to attend to, each head puts out the values of its key head.
    const attended = new Float32Array(width);
    for (let head = 0; head < heads; head++) {
      const start = (keyHeads + Math.floor((head * keyHeads) / heads)) * headSize;
      attended.set(keyValue.subarray(start, start + headSize), head * headSize);
    }
    addProduct(this.state, attended, layer.output);
    const up = this.normalisedTimes(layer.up);
    const hidden = this.normalisedTimes(layer.gate).map(
      (gate, unit) => (gate / (1 + Math.exp(-gate))) * (up[unit] ?? 0),
    );
    rotateBlocks(hidden);
    addProduct(this.state, hidden, layer.down);
    return keyValue;
  }

  private normalisedTimes(matrix: Matrix): Float32Array {
    const { width, epsilon } = this.weights.architecture;
    const meanSquare = this.state.reduce((sum, value) => sum + value * value, 0) / width;
    return addProduct(new Float32Array(matrix.columns), this.state, matrix, 1 / Math.sqrt(meanSquare + epsilon));
  }
}
