import { sumOf, type Span } from '../../base';
import type { Architecture } from '../graph';
import { addProduct, forEachRow, multiplyBy, rowOf, transposed, type Matrix } from './matrix';
import { fullRotation, rotateBlocks, type Rotation } from './rotation';
import type { Safetensors } from './safetensors';

export const EMBEDDING = 'model.embed_tokens.weight';

/** The large model's whole embedding is 400 MB in float32, and converting it takes three copies. */
const TOKENS_PER_SLICE = 8192;

const PARTS = {
  qkv: ['self_attn.q_proj', 'self_attn.k_proj', 'self_attn.v_proj'],
  output: ['self_attn.o_proj'],
  gate_up: ['mlp.gate_proj', 'mlp.up_proj'],
  down: ['mlp.down_proj'],
} as const;

/** A layer's matrices, each with a row for every input. */
export interface LayerWeights {
  readonly query: Matrix;
  readonly keyValue: Matrix;
  readonly output: Matrix;
  readonly gate: Matrix;
  readonly up: Matrix;
  /** Takes its input after `rotateBlocks`, the one rotation that has to be applied at run time. */
  readonly down: Matrix;
}

export type ProductName = keyof LayerWeights;

/** The backbone's weights with the adapter merged, the norms' weights folded in, and the residual stream rotated. */
export class RotatedWeights {
  readonly rotation: Rotation;

  constructor(
    readonly architecture: Architecture,
    readonly backbone: Safetensors,
    private readonly adapter?: Safetensors,
  ) {
    this.rotation = fullRotation(architecture.width);
  }

  layer(index: number): LayerWeights {
    const { width, keyHeads, headSize } = this.architecture;
    const prefix = `model.layers.${index}`;
    const qkv = this.afterNorm(this.merged(index, 'qkv'), `${prefix}.input_layernorm.weight`);
    const gateUp = this.afterNorm(this.merged(index, 'gate_up'), `${prefix}.post_attention_layernorm.weight`);
    const keyValue = transposed(rowsOf(qkv, width, qkv.rows));
    // A head is one block wide, and attention only averages values, so rotating them rotates the head's output.
    forEachRow(keyValue, (row) => rotateBlocks(row.subarray(keyHeads * headSize)));
    return {
      query: transposed(rowsOf(qkv, 0, width)),
      keyValue,
      output: this.intoStream(this.merged(index, 'output')),
      gate: transposed(rowsOf(gateUp, 0, gateUp.rows / 2)),
      up: transposed(rowsOf(gateUp, gateUp.rows / 2, gateUp.rows)),
      down: this.intoStream(this.merged(index, 'down')),
    };
  }

  /** From the last state to the next token's logits, a slice of the vocabulary at a time. SmolLM2 uses its embedding. */
  *unembedding(): Generator<Matrix> {
    const [tokens = 0] = this.backbone.shape(EMBEDDING);
    for (let start = 0; start < tokens; start += TOKENS_PER_SLICE) {
      const slice = matrixIn(this.backbone, EMBEDDING, { start, end: Math.min(tokens, start + TOKENS_PER_SLICE) });
      yield transposed(this.afterNorm(slice, 'model.norm.weight'));
    }
  }

  private merged(layer: number, product: keyof typeof PARTS): Matrix {
    const parts = PARTS[product].map((part) => matrixIn(this.backbone, `model.layers.${layer}.${part}.weight`));
    const matrix = stacked(parts);
    const name = `layers.${layer}.${product}`;
    if (this.adapter?.has(`${name}.up`)) {
      const up = matrixIn(this.adapter, `${name}.up`);
      const down = matrixIn(this.adapter, `${name}.down`);
      for (let row = 0; row < matrix.rows; row++) addProduct(rowOf(matrix, row), rowOf(up, row), down);
    }
    return matrix;
  }

  /** Of a matrix with a row for every output, which takes a normalised state. */
  afterNorm(matrix: Matrix, normName: string): Matrix {
    const norm = this.backbone.floats(normName);
    forEachRow(matrix, (row) => {
      multiplyBy(row, norm);
      this.rotation(row);
    });
    return matrix;
  }

  private intoStream(matrix: Matrix): Matrix {
    forEachRow(matrix, rotateBlocks);
    const result = transposed(matrix);
    forEachRow(result, this.rotation);
    return result;
  }
}

export function matrixIn(file: Safetensors, name: string, someRows?: Span): Matrix {
  const [rows = 0, columns = 0] = file.shape(name);
  return { rows: someRows ? someRows.end - someRows.start : rows, columns, values: file.floats(name, someRows) };
}

export function rowsOf({ columns, values }: Matrix, start: number, end: number): Matrix {
  return { rows: end - start, columns, values: values.subarray(start * columns, end * columns) };
}

function stacked(parts: readonly Matrix[]): Matrix {
  const columns = parts[0]?.columns ?? 0;
  const rows = sumOf(parts, (part) => part.rows);
  const values = new Float32Array(rows * columns);
  let offset = 0;
  for (const part of parts) {
    values.set(part.values, offset);
    offset += part.values.length;
  }
  return { rows, columns, values };
}
