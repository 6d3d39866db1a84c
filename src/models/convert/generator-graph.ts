import { GENERATOR_CONTEXT, type Precision } from '../graph';
import { factorName, isAdapted } from './generator-adapter';
import { TYPES, type GraphBuilder } from './graph-builder';
import { EMBEDDING, type LayerWeights, type RotatedWeights } from './rotated-weights';
import { Transformer, type Adapt, type Attention } from './transformer';

/**
 * The generator: tokens in, the next token's logits for the `wanted` rows out. Several continuations share one cache:
 * `positions` places each token in its own, and `mask`, over the cache's slots and then the new tokens, hides the others.
 *
 * The cache is read where it lies, and only the new tokens' keys and values come out. GroupQueryAttention would copy it
 * all in every pass, and the large model's is 0.4 MB a token. The adapter's factors are inputs too, so one graph serves
 * with it and without, and outlives it.
 *
 * `heads` has each attention head's output for the `probed` rows, before the output projection, and `steering` is added
 * there. Both are in the basis of `rotateBlocks`, which turns each head within itself.
 */
export function buildGenerator(
  graph: GraphBuilder,
  weights: RotatedWeights,
  precision: Precision,
  onLayer: () => void,
): void {
  const { layers, width, heads, keyHeads, headSize } = weights.architecture;
  const sharing = heads / keyHeads;
  const ids = graph.input('ids', 'int32', ['tokens']);
  const positions = graph.op('Cast', [graph.input('positions', 'int32', [1, 'tokens'])], { to: TYPES.int64 });
  const mask = graph.input('mask', 'float32', ['tokens', 1, 'keys']);
  const wanted = graph.input('wanted', 'int32', ['wanted']);
  const probed = graph.input('probed', 'int32', ['probed']);
  const steering = graph.input('steering', 'float32', ['', layers, width]);
  const keyCount = graph.op('Shape', [mask], { start: 2 });
  const tokenCount = graph.op('Shape', [ids]);
  const slotsAndTokens = graph.op('Concat', [graph.op('Sub', [keyCount, tokenCount]), tokenCount], { axis: 0 });
  const maskByHead = graph.op('Flatten', [graph.op('Expand', [mask, graph.integers(1, sharing, 1)])], { axis: 2 });

  const transformer = new Transformer(graph, weights, precision);
  const tables = transformer.rotaryTables(GENERATOR_CONTEXT);
  const byKeyHead = (rows: string, size: number) => graph.reshape(rows, -1, keyHeads, size);
  const swapped = (value: string) => graph.op('Transpose', [value], { perm: [1, 0, 2] });
  /** The right factor has a row for each token, and then the key heads. */
  const product = (left: string, right: string, attributes = {}) =>
    graph.op('com.microsoft.FusedMatMul', [left, right], { transBatchB: 1, ...attributes });

  const [present, outputs]: [string[], string[]] = [[], []];
  const table = graph.constant(weights.backbone.bfloat16(EMBEDDING), weights.backbone.shape(EMBEDDING));
  const embeddings = graph.op('Cast', [graph.op('Gather', [table, ids])], { to: TYPES.float32 });
  let state = graph.op('MatMul', [embeddings, transformer.rotation]);
  // The graph's weights are on disk as soon as they are added, so one layer's memory serves the next.
  let layer: LayerWeights | undefined;
  for (let index = 0; index < layers; index++) {
    const past = (kind: string) => graph.input(`${kind}_${index}`, 'float32', ['slots', keyHeads, headSize]);
    const attend: Attention = (query, keyValue) => {
      const fresh = graph.opWithOutputs('Split', [keyValue], { axis: 1 }, ['keys', 'values']);
      const keys = transformer.positioned(fresh.keys, keyHeads * headSize, positions, tables);
      present.push(keys, fresh.values);
      const positioned = transformer.positioned(query, width, positions, tables);
      const queries = graph.reshape(swapped(byKeyHead(positioned, sharing * headSize)), keyHeads, -1, headSize);
      const affinities = [past('keys'), byKeyHead(keys, headSize)].map((each) =>
        product(queries, each, { transB: 1, alpha: { float: 1 / Math.sqrt(headSize) } }),
      );
      const masked = graph.op('Add', [graph.op('Concat', affinities, { axis: 2 }), maskByHead]);
      const shares = graph.op('Softmax', [masked], { axis: -1 });
      const parts = graph.opWithOutputs('Split', [shares, slotsAndTokens], { axis: 2 }, ['past', 'fresh']);
      const attended = graph.op('Add', [
        product(parts.past, past('values')),
        product(parts.fresh, byKeyHead(fresh.values, headSize)),
      ]);
      const byHead = graph.reshape(swapped(graph.reshape(attended, keyHeads, -1, sharing * headSize)), -1, width);
      outputs.push(graph.op('Gather', [byHead, probed]));
      const shift = graph.op('Gather', [steering, graph.integers(index)], { axis: 1 });
      return graph.op('Add', [byHead, graph.reshape(shift, -1, width)]);
    };
    const adapt: Adapt = (name, input, result) => {
      const factor = (side: 'down' | 'up') => graph.input(factorName(index, name, side), 'float32', ['', '']);
      return graph.op('Gemm', [graph.op('Gemm', [input, factor('down')], { transB: 1 }), factor('up'), result]);
    };
    layer = weights.layer(index, layer);
    state = transformer.layer(state, layer, attend, isAdapted(index, layers) ? adapt : undefined);
    onLayer();
  }
  const logitsOf = transformer.productsOf(transformer.normalise(graph.op('Gather', [state, wanted])));
  graph.output('logits', graph.op('Concat', Array.from(weights.unembedding(), logitsOf), { axis: 1 }));
  graph.output('heads', graph.op('Concat', outputs, { axis: 1 }));
  graph.output('present', graph.op('Concat', present, { axis: 1 }));
}
