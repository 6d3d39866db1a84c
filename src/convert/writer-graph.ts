import { WRITER_CONTEXT, type Precision } from '../core/graph';
import { TYPES, type GraphBuilder } from './graph-builder';
import type { RotatedWeights } from './rotated-weights';
import { Transformer } from './transformer';

/**
 * The writer: tokens in, the next token's logits for the `wanted` rows out. Several continuations share one cache:
 * `positions` places each token in its own, and `mask` hides the others from it.
 */
export function buildWriter(
  graph: GraphBuilder,
  weights: RotatedWeights,
  precision: Precision,
  onLayer: () => void,
): void {
  const { layers, width, heads, keyHeads, headSize } = weights.architecture;
  const ids = graph.input('ids', 'int32', ['tokens']);
  const positions = graph.op('Cast', [graph.input('positions', 'int32', [1, 'tokens'])], { to: TYPES.int64 });
  const mask = graph.input('mask', 'float32', [1, 1, 'tokens', 'keys']);
  const lastKey = graph.input('last_key', 'int32', [1]);
  const keyCount = graph.input('key_count', 'int32', []);
  const wanted = graph.input('wanted', 'int32', ['wanted']);

  const transformer = new Transformer(graph, weights, precision);
  const tables = transformer.rotaryTables(WRITER_CONTEXT);
  let state = graph.op('MatMul', [transformer.embed(ids), transformer.rotation]);
  for (let index = 0; index < layers; index++) {
    const past = ['keys', 'values'].map((kind) =>
      graph.input(`past_${kind}_${String(index)}`, 'float32', [1, keyHeads, 'past_tokens', headSize]),
    );
    state = transformer.layer(state, weights.layer(index), (query, keyValue) => {
      const packed = graph.reshape(
        graph.op('Concat', [query, keyValue], { axis: 1 }),
        1,
        -1,
        width + 2 * keyHeads * headSize,
      );
      const { attended, keys, values } = graph.opWithOutputs(
        'com.microsoft.GroupQueryAttention',
        [packed, '', '', ...past, lastKey, keyCount, ...tables, positions, mask],
        { num_heads: heads, kv_num_heads: keyHeads, do_rotary: 1 },
        ['attended', 'keys', 'values'],
      );
      graph.output(`keys_${String(index)}`, keys);
      graph.output(`values_${String(index)}`, values);
      return graph.reshape(attended, -1, width);
    });
    onLayer();
  }
  const logitsOf = transformer.normalisedProducts(graph.op('Gather', [state, wanted]));
  graph.output('logits', graph.op('Concat', Array.from(weights.unembedding(), logitsOf), { axis: 1 }));
}
