import { SCORER_WINDOW, type Precision } from '../graph';
import { TYPES, type GraphBuilder } from './graph-builder';
import type { RotatedWeights } from './rotated-weights';
import { StartToken } from './start-token';
import { Transformer } from './transformer';

/**
 * The scorer: the tokens' embeddings in, RMS-normalised states out.
 *
 * The products run on `tokens` rows with no padding. For attention the rows are gathered into blocks, one for each
 * sentence and key head. `query_rows` picks among the new tokens' key heads. `key_rows` picks among the heads of the start
 * token, the `past` tokens and then the new ones, where each token has its keys and then its values. `mask` is 0 where a
 * query may see a key, and `cells` finds each token's key heads again among the queries.
 */
export function buildScorer(
  graph: GraphBuilder,
  weights: RotatedWeights,
  precision: Precision,
  onLayer: () => void,
): void {
  const { layers, width, heads, keyHeads, headSize } = weights.architecture;
  const keyWidth = keyHeads * headSize;
  const sharing = heads / keyHeads;
  const embeddings = graph.input('embeddings', 'float32', ['tokens', width]);
  const positions = graph.op('Cast', [graph.input('positions', 'int32', [1, 'tokens'])], { to: TYPES.int64 });
  const past = graph.input('past', 'float32', ['past_tokens', layers, 2 * keyWidth]);
  const queryRows = graph.input('query_rows', 'int32', ['groups', keyHeads, 'queries']);
  const keyRows = graph.op('Cast', [graph.input('key_rows', 'int32', ['groups', keyHeads, 'keys'])], {
    to: TYPES.int64,
  });
  const valueRows = graph.op('Add', [keyRows, graph.integers(keyHeads)]);
  const cells = graph.input('cells', 'int32', ['tokens', keyHeads]);
  const mask = graph.input('mask', 'float32', ['groups', 1, 'queries', 1, 'keys']);
  const keyCount = graph.op('Shape', [keyRows], { start: 2 });
  const maskShape = graph.op('Concat', [graph.integers(0, 1, -1), keyCount], { axis: 0 });
  const maskByHead = graph.op('Reshape', [graph.op('Expand', [mask, graph.integers(1, 1, 1, sharing, 1)]), maskShape]);

  const transformer = new Transformer(graph, weights, precision);
  const tables = transformer.rotaryTables(SCORER_WINDOW + 1);
  const positioned = (rows: string, size: number) => transformer.positioned(rows, size, positions, tables);
  const picked = (rows: string, size: number, picks: string) =>
    graph.op('Gather', [graph.reshape(rows, -1, size), picks]);

  const startToken = new StartToken(weights);
  const present: string[] = [];
  let state = rotated(graph, transformer, embeddings);
  for (let index = 0; index < layers; index++) {
    const layer = weights.layer(index);
    const start = graph.constant(startToken.advance(layer), [1, 2 * keyWidth]);
    state = transformer.layer(state, layer, (query, keyValue) => {
      const fresh = graph.opWithOutputs('Split', [keyValue], { axis: 1 }, ['keys', 'values']);
      const cached = graph.op('Concat', [positioned(fresh.keys, keyWidth), fresh.values], { axis: 1 });
      present.push(cached);
      const earlier = graph.reshape(graph.op('Gather', [past, graph.integers(index)], { axis: 1 }), -1, 2 * keyWidth);
      const all = graph.op('Concat', [start, earlier, cached], { axis: 0 });
      // The queries that share a key head count as rows of their own.
      const queries = graph.reshape(
        picked(positioned(query, width), sharing * headSize, queryRows),
        0,
        0,
        -1,
        headSize,
      );
      const affinities = graph.op('com.microsoft.FusedMatMul', [queries, picked(all, headSize, keyRows)], {
        transB: 1,
        alpha: { float: 1 / Math.sqrt(headSize) },
      });
      const masked = graph.op('Add', [affinities, maskByHead]);
      const attended = weightedValues(graph, masked, picked(all, headSize, valueRows));
      return graph.reshape(picked(attended, sharing * headSize, cells), -1, width);
    });
    onLayer();
  }
  graph.output('states', graph.op('Gemm', [transformer.normalise(state), transformer.rotation], { transB: 1 }));
  graph.output('present', graph.op('Concat', present, { axis: 1 }));
}

/**
 * Sums over keys run in float64. In float32 their last bit depends on how many masked keys stand beside them; the next
 * quantisation turns that bit into a whole step, and the layers above multiply it.
 */
function weightedValues(graph: GraphBuilder, affinities: string, values: string): string {
  const wide = (value: string) => graph.op('Cast', [value], { to: TYPES.float64 });
  const shares = graph.op('Softmax', [wide(affinities)], { axis: -1 });
  return graph.op('Cast', [graph.op('MatMul', [shares, wide(values)])], { to: TYPES.float32 });
}

/** In float64 for the same reason: a product of one row takes another kernel than a product of many. */
function rotated(graph: GraphBuilder, transformer: Transformer, embeddings: string): string {
  const factors = [embeddings, transformer.rotation].map((value) => graph.op('Cast', [value], { to: TYPES.float64 }));
  return graph.op('Cast', [graph.op('MatMul', factors)], { to: TYPES.float32 });
}
