import { SCORER_WINDOW, type Architecture, type Precision } from '../graph';
import { TYPES, type GraphBuilder } from './graph-builder';
import { forEachRow } from './matrix';
import type { RotatedWeights } from './rotated-weights';
import { StartToken } from './start-token';
import { Transformer } from './transformer';

/** The scorer is as exact with these as with the generators' blocks of 64. */
const DOWN_BLOCK = 16;

/**
 * The scorer: the tokens' rotated embeddings in, RMS-normalised states out.
 *
 * The products run on `tokens` rows with no padding. For attention the rows are gathered into blocks, one for each
 * sentence and key head. `query_rows` picks among the new tokens' key heads. `key_rows` picks among the heads of the start
 * token, the `past` tokens and then the new ones, where each head has its key and then its value. `ceilings` is far below
 * 0 where a query may not see a key, and `cells` finds each token's key heads again among the queries. `present` has the
 * keys and values of the `kept` tokens.
 */
export function buildScorer(
  graph: GraphBuilder,
  weights: RotatedWeights,
  precision: Precision,
  onLayer: () => void,
): void {
  const { architecture } = weights;
  const { layers, width, heads, keyHeads, headSize } = architecture;
  const cacheWidth = 2 * keyHeads * headSize;
  const sharing = heads / keyHeads;
  const indices = (name: string, shape: readonly (number | string)[]) =>
    graph.op('Cast', [graph.input(name, 'int32', shape)], { to: TYPES.int64 });
  const positions = indices('positions', [1, 'tokens']);
  const past = graph.input('past', 'float32', ['past_tokens', layers, cacheWidth]);
  const queryRows = graph.input('query_rows', 'int32', ['groups', keyHeads, 'queries']);
  const keyRows = indices('key_rows', ['groups', keyHeads, 'keys']);
  const valueRows = graph.op('Add', [keyRows, graph.integers(1)]);
  const cells = graph.input('cells', 'int32', ['tokens', keyHeads]);
  const kept = graph.input('kept', 'int32', ['kept']);
  const sharesOf = softmaxUnder(graph, graph.input('ceilings', 'float32', ['groups', 1, 'query_heads', 'keys']));

  const transformer = new Transformer(graph, weights, precision, DOWN_BLOCK);
  const tables = transformer.rotaryTables(SCORER_WINDOW + 1);
  const picked = (rows: string, size: number, picks: string) =>
    graph.op('Gather', [graph.reshape(rows, -1, size), picks]);

  const startToken = new StartToken(weights);
  const present: string[] = [];
  let state = graph.input('embeddings', 'float32', ['tokens', width]);
  for (let index = 0; index < layers; index++) {
    const layer = weights.layer(index);
    const start = startToken.advance(layer);
    pairHeads(architecture, start);
    forEachRow(layer.keyValue, (row) => pairHeads(architecture, row));
    const onlyOf = (half: number) =>
      graph.constant(
        start.map((value, unit) => (Math.floor(unit / headSize) % 2 === half ? value : 0)),
        [1, cacheWidth],
      );
    state = transformer.layer(state, layer, (query, keyValue) => {
      const turned = { num_heads: keyHeads, rotary_embedding_dim: headSize };
      const positioned = transformer.positioned(keyValue, cacheWidth, positions, tables, turned);
      // Keys are measured from the start token's. Its affinity is then 0, and the softmax need not look for the largest.
      const cached = graph.op('Sub', [positioned, onlyOf(0)]);
      present.push(graph.op('Gather', [cached, kept]));
      const earlier = graph.reshape(graph.op('Gather', [past, graph.integers(index)], { axis: 1 }), -1, cacheWidth);
      const all = graph.op('Concat', [onlyOf(1), earlier, cached], { axis: 0 });
      const queries = picked(transformer.positioned(query, width, positions, tables), sharing * headSize, queryRows);
      const affinities = graph.op(
        'com.microsoft.FusedMatMul',
        // The queries that share a key head count as rows of their own.
        [graph.reshape(queries, 0, 0, -1, headSize), picked(all, headSize, keyRows)],
        { transB: 1, alpha: { float: 1 / Math.sqrt(headSize) } },
      );
      const attended = graph.op('MatMul', [sharesOf(affinities), picked(all, headSize, valueRows)]);
      return graph.reshape(picked(attended, sharing * headSize, cells), -1, width);
    });
    onLayer();
  }
  graph.output('states', graph.op('Gemm', [transformer.normalise(state), transformer.rotation], { transB: 1 }));
  graph.output('present', graph.op('Concat', present, { axis: 1 }));
}

/** From all the keys and then all the values to each head's key and value, so that one step positions the keys. */
function pairHeads({ keyHeads, headSize }: Architecture, row: Float32Array): void {
  const apart = row.slice();
  for (let part = 0; part < 2 * keyHeads; part++) {
    const from = ((part % 2) * keyHeads + Math.floor(part / 2)) * headSize;
    row.set(apart.subarray(from, from + headSize), part * headSize);
  }
}

/**
 * The last bit of ONNX Runtime's own softmax depends on how many hidden keys stand beside the rest. The next quantisation
 * turns that bit into a whole step, and the layers above multiply it. A matrix product adds in order, so zeros change nothing.
 */
function softmaxUnder(graph: GraphBuilder, ceilings: string): (affinities: string) => string {
  const keys = graph.op('Shape', [ceilings], { start: 3 });
  const ones = graph.op('Expand', [graph.scalar(1), graph.op('Concat', [keys, keys], { axis: 0 })]);
  return (affinities) => {
    const weights = graph.op('Exp', [graph.op('Min', [affinities, ceilings])]);
    return graph.op('Div', [weights, graph.op('MatMul', [weights, ones])]);
  };
}
