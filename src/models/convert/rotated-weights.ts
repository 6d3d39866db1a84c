import { sumOf, type Span } from '../../base';
import type { Architecture } from '../graph';
import { addProduct, forEachRow, rowOf, rowsOf, setColumns, SLICE_ROWS, zeros, type Matrix } from './matrix';
import { fullRotation, rotateBlocks, type Rotation } from './rotation';
import type { Safetensors } from './safetensors';

export const EMBEDDING = 'model.embed_tokens.weight';

/** The large model's whole embedding is 400 MB in float32. */
const TOKENS_PER_SLICE = 8192;

const PARTS = {
  qkv: ['self_attn.q_proj', 'self_attn.k_proj', 'self_attn.v_proj'],
  output: ['self_attn.o_proj'],
  gate_up: ['mlp.gate_proj', 'mlp.up_proj'],
  down: ['mlp.down_proj'],
} as const;

type RowChange = (row: Float32Array) => void;

/** Rows of one of the backbone's matrices, which have a row for every output. */
interface Part {
  readonly name: string;
  readonly rows: Span;
  /** The product of these is added to the rows. `up` has a row for each. */
  readonly adapter?: { readonly up: Matrix; readonly down: Matrix };
}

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

  /** New memory is slow to touch, so a caller that has done with another layer can give it to be overwritten. */
  layer(index: number, spent?: LayerWeights): LayerWeights {
    const { keyHeads, headSize } = this.architecture;
    const beforeAttention = this.afterNorm(`model.layers.${index}.input_layernorm.weight`);
    const beforeMlp = this.afterNorm(`model.layers.${index}.post_attention_layernorm.weight`);
    const qkv = this.partsOf(index, 'qkv');
    const gateUp = this.partsOf(index, 'gate_up');
    const keyValue = this.byInput(qkv.slice(1), beforeAttention, spent?.keyValue);
    // A head is one block wide, and attention only averages values, so rotating them rotates the head's output.
    forEachRow(keyValue, (row) => rotateBlocks(row.subarray(keyHeads * headSize)));
    return {
      query: this.byInput(qkv.slice(0, 1), beforeAttention, spent?.query),
      keyValue,
      output: this.intoStream(this.partsOf(index, 'output'), spent?.output),
      gate: this.byInput(gateUp.slice(0, 1), beforeMlp, spent?.gate),
      up: this.byInput(gateUp.slice(1), beforeMlp, spent?.up),
      down: this.intoStream(this.partsOf(index, 'down'), spent?.down),
    };
  }

  /** From the last state to the next token's logits, a slice of the vocabulary at a time. SmolLM2 uses its embedding. */
  *unembedding(): Generator<Matrix> {
    const [tokens = 0] = this.backbone.shape(EMBEDDING);
    for (let start = 0; start < tokens; start += TOKENS_PER_SLICE) {
      const rows = { start, end: Math.min(tokens, start + TOKENS_PER_SLICE) };
      yield this.byInput([{ name: EMBEDDING, rows }], this.afterNorm('model.norm.weight'));
    }
  }

  /** Makes one output's weights take the rotated state in place of this norm's result. */
  afterNorm(normName: string): RowChange {
    return fullRotation(this.architecture.width, this.backbone.floats(normName));
  }

  /** The adapter treats a product's parts as one matrix. */
  private partsOf(layer: number, product: keyof typeof PARTS): Part[] {
    const adapted = `layers.${layer}.${product}`;
    const factors = this.adapter?.has(`${adapted}.up`) && {
      up: matrixIn(this.adapter, `${adapted}.up`),
      down: matrixIn(this.adapter, `${adapted}.down`),
    };
    let top = 0;
    return PARTS[product].map((part) => {
      const name = `model.layers.${layer}.${part}.weight`;
      const [height = 0] = this.backbone.shape(name);
      const adapter = factors ? { up: rowsOf(factors.up, top, top + height), down: factors.down } : undefined;
      top += height;
      return { name, rows: { start: 0, end: height }, adapter };
    });
  }

  /** The parts side by side, with a row for every input. A slice is read, changed and placed while it is in the cache. */
  private byInput(parts: readonly Part[], change: RowChange, spent?: Matrix): Matrix {
    const [, inputs = 0] = this.backbone.shape(parts[0]?.name ?? '');
    const result =
      spent ??
      zeros(
        inputs,
        sumOf(parts, ({ rows }) => rows.end - rows.start),
      );
    let left = 0;
    for (const { name, rows, adapter } of parts) {
      let output = 0;
      for (const values of this.backbone.slices(name, SLICE_ROWS, rows)) {
        const slice = { rows: values.length / inputs, columns: inputs, values };
        if (adapter) forEachRow(slice, (row) => addProduct(row, rowOf(adapter.up, output++), adapter.down));
        forEachRow(slice, change);
        setColumns(result, left, slice);
        left += slice.rows;
      }
    }
    return result;
  }

  private intoStream(parts: readonly Part[], spent?: Matrix): Matrix {
    const result = this.byInput(parts, rotateBlocks, spent);
    forEachRow(result, this.rotation);
    return result;
  }
}

export function matrixIn(file: Safetensors, name: string): Matrix {
  const [rows = 0, columns = 0] = file.shape(name);
  return { rows, columns, values: file.floats(name) };
}
