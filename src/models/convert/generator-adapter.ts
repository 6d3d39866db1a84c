import { forEachRow, multiplyBy, rowsOf, transposed, zeros, type Matrix } from './matrix';
import { matrixIn, type ProductName, type RotatedWeights } from './rotated-weights';
import { rotateBlocks } from './rotation';
import type { Safetensors } from './safetensors';

/** A product gains `input · downᵀ · up`. Each has a row for every one of the adapter's few dimensions. */
interface Factors {
  readonly down: Matrix;
  readonly up: Matrix;
}

/** models/training/recipe/writer.py must agree. */
export function isAdapted(layer: number, layers: number): boolean {
  return layer >= Math.floor(layers / 3);
}

export function factorName(layer: number, product: string, side: string): string {
  return `adapter_${layer}_${product}_${side}`;
}

/** The generator graph's inputs for an adapter, in the rotated basis of its weights. Without one they change nothing. */
export function adapterFactors(
  weights: RotatedWeights,
  adapter?: Safetensors,
): Record<string, { data: Float32Array; dims: number[] }> {
  const { layers } = weights.architecture;
  const adapted = Array.from({ length: layers }, (_, layer) => layer).filter((layer) => isAdapted(layer, layers));
  return Object.fromEntries(
    adapted.flatMap((layer) =>
      Object.entries(factorsOf(weights, layer, adapter)).flatMap(([product, factors]) =>
        (['down', 'up'] as const).map((side) => {
          const { values, rows, columns } = factors[side];
          return [factorName(layer, product, side), { data: values, dims: [rows, columns] }];
        }),
      ),
    ),
  );
}

function factorsOf(weights: RotatedWeights, layer: number, adapter?: Safetensors): Record<ProductName, Factors> {
  const { width, keyHeads, headSize } = weights.architecture;
  const prefix = `model.layers.${layer}`;
  const [inner = 0] = weights.backbone.shape(`${prefix}.mlp.up_proj.weight`);
  /** As they were trained: `up` has a row for every output. They are stored as whole numbers of steps. */
  const stored = (product: string, inputs: number, outputs: number): Factors => {
    const name = `layers.${layer}.${product}`;
    if (!adapter) return { down: zeros(1, inputs), up: zeros(outputs, 1) };
    const [up, steps] = [matrixIn(adapter, `${name}.up`), adapter.floats(`${name}.steps`)];
    forEachRow(up, (row) => multiplyBy(row, steps));
    return { down: matrixIn(adapter, `${name}.down`), up };
  };
  const intoStream = ({ down, up }: Factors): Factors => {
    const rotated = transposed(up);
    forEachRow(rotated, weights.rotation);
    return { down, up: rotated };
  };
  const part = ({ down, up }: Factors, start: number, end: number) => ({
    down,
    up: transposed(rowsOf(up, start, end)),
  });

  const qkv = stored('qkv', width, width + 2 * keyHeads * headSize);
  const gateUp = stored('gate_up', width, 2 * inner);
  const output = stored('output', width, width);
  forEachRow(qkv.down, weights.afterNorm(`${prefix}.input_layernorm.weight`));
  forEachRow(gateUp.down, weights.afterNorm(`${prefix}.post_attention_layernorm.weight`));
  const keyValue = part(qkv, width, qkv.up.rows);
  forEachRow(keyValue.up, (row) => rotateBlocks(row.subarray(keyHeads * headSize)));
  forEachRow(output.down, rotateBlocks);
  return {
    query: part(qkv, 0, width),
    keyValue,
    output: intoStream(output),
    gate: part(gateUp, 0, inner),
    up: part(gateUp, inner, 2 * inner),
    down: intoStream(stored('down', inner, width)),
  };
}
