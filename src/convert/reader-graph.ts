import { READER_WINDOW, type Precision } from '../core/graph';
import { TYPES, type GraphBuilder } from './graph-builder';
import type { RotatedWeights } from './rotated-weights';
import { StartToken } from './start-token';
import { Transformer } from './transformer';

/**
 * The reader: tokens in, RMS-normalised states out.
 *
 * The products run on `tokens` rows with no padding. For attention the rows are gathered into groups, one for each
 * sentence: `query_rows` picks among the new tokens; `key_rows` picks among the start token (0), the `past` tokens and
 * then the new ones; `mask` is 0 where a query may see a key; and `cells` finds each token again among the queries.
 */
export function buildReader(
  graph: GraphBuilder,
  weights: RotatedWeights,
  precision: Precision,
  onLayer: () => void,
): void {
  const { layers, width, heads, keyHeads, headSize } = weights.architecture;
  const keyWidth = keyHeads * headSize;
  const sharing = heads / keyHeads;
  const ids = graph.input('ids', 'int32', ['tokens']);
  const positions = graph.op('Cast', [graph.input('positions', 'int32', [1, 'tokens'])], { to: TYPES.int64 });
  const past = graph.input('past', 'float32', ['past_tokens', layers, 2 * keyWidth]);
  const queryRows = graph.input('query_rows', 'int32', ['groups', 'queries']);
  const keyRows = graph.input('key_rows', 'int32', ['groups', 'keys']);
  const cells = graph.input('cells', 'int32', ['tokens']);
  const mask = graph.input('mask', 'float32', ['groups', 1, 'queries', 1, 'keys']);
  const keyCount = graph.op('Shape', [keyRows], { start: 1 });
  const maskShape = graph.op('Concat', [graph.integers(0, 1, -1), keyCount], { axis: 0 });
  const maskByHead = graph.op('Reshape', [graph.op('Expand', [mask, graph.integers(1, 1, 1, sharing, 1)]), maskShape]);

  const transformer = new Transformer(graph, weights, precision);
  const tables = transformer.rotaryTables(READER_WINDOW + 1);
  const positioned = (rows: string, size: number) => transformer.positioned(rows, size, positions, tables);
  /** [group, key head, row, size], where a key head's queries count as rows of their own. */
  const grouped = (rows: string, picks: string, size: number) => {
    const gathered = graph.op('Gather', [graph.reshape(rows, -1, keyHeads, size), picks]);
    return graph.reshape(graph.op('Transpose', [gathered], { perm: [0, 2, 1, 3] }), 0, 0, -1, headSize);
  };
  const split = (rows: string) => graph.opWithOutputs('Split', [rows], { axis: 1 }, ['keys', 'values']);

  const startToken = new StartToken(weights);
  const present: string[] = [];
  let state = embedRotated(graph, transformer, ids);
  for (let index = 0; index < layers; index++) {
    const layer = weights.layer(index);
    const start = graph.constant(startToken.advance(layer), [1, 2 * keyWidth]);
    state = transformer.layer(state, layer, (query, keyValue) => {
      const fresh = split(keyValue);
      const cached = graph.op('Concat', [positioned(fresh.keys, keyWidth), fresh.values], { axis: 1 });
      present.push(cached);
      const earlier = graph.reshape(graph.op('Gather', [past, graph.integers(index)], { axis: 1 }), -1, 2 * keyWidth);
      const { keys, values } = split(graph.op('Concat', [start, earlier, cached], { axis: 0 }));
      const affinities = graph.op(
        'com.microsoft.FusedMatMul',
        [grouped(positioned(query, width), queryRows, sharing * headSize), grouped(keys, keyRows, headSize)],
        { transB: 1, alpha: { float: 1 / Math.sqrt(headSize) } },
      );
      const attended = weightedValues(
        graph,
        graph.op('Add', [affinities, maskByHead]),
        grouped(values, keyRows, headSize),
      );
      const byQuery = graph.op('Transpose', [graph.reshape(attended, 0, 0, -1, sharing * headSize)], {
        perm: [0, 2, 1, 3],
      });
      return graph.op('Gather', [graph.reshape(byQuery, -1, width), cells]);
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
function embedRotated(graph: GraphBuilder, transformer: Transformer, ids: string): string {
  const factors = [transformer.embed(ids), transformer.rotation].map((value) =>
    graph.op('Cast', [value], { to: TYPES.float64 }),
  );
  return graph.op('Cast', [graph.op('MatMul', factors)], { to: TYPES.float32 });
}
