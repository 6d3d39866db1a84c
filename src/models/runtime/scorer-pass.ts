import { sumOf } from '../../base';
import type { Architecture } from '../graph';
import type { Input } from './session';

/** Tokens that attend within one sentence. */
export interface Group {
  /** The keys and values of the tokens before, from earlier passes. */
  readonly past: readonly Float32Array[];
  readonly tokens: readonly number[];
  /** The tokens are rivals for the next place, and do not see each other. */
  readonly rivals?: boolean;
}

/** Far enough below any affinity for its exponential to vanish. */
const HIDDEN = -600;

/** The inputs of one run of the scorer's graph, but for the embeddings. src/models/convert/scorer-graph.ts describes them. */
export function layOut({ layers, keyHeads, headSize }: Architecture, groups: readonly Group[]): Record<string, Input> {
  const layerCache = 2 * keyHeads * headSize;
  const count = sumOf(groups, (group) => group.tokens.length);
  const caches = groups.flatMap((group) => group.past);
  const queries = Math.max(...groups.map((group) => group.tokens.length));
  const keys = 1 + Math.max(...groups.map((group) => group.past.length + group.tokens.length));

  const past = new Float32Array(caches.length * layers * layerCache);
  caches.forEach((cache, index) => past.set(cache, index * layers * layerCache));
  const positions = new Int32Array(count);
  const cells = new Int32Array(count * keyHeads);
  const queryRows = new Int32Array(groups.length * keyHeads * queries);
  const keyRows = new Int32Array(groups.length * keyHeads * keys);
  const mask = new Float32Array(groups.length * queries * keys).fill(HIDDEN);
  let [firstRow, firstPast] = [0, 1];
  groups.forEach((group, index) => {
    const shared = 1 + group.past.length;
    for (let query = 0; query < group.tokens.length; query++) {
      const [start, position] = [(index * queries + query) * keys, group.rivals ? shared : shared + query];
      positions[firstRow + query] = position;
      mask.fill(0, start, start + position);
      mask[start + shared + query] = 0;
    }
    for (let head = 0; head < keyHeads; head++) {
      const block = index * keyHeads + head;
      const keyOf = (token: number) => 2 * token * keyHeads + head;
      keyRows[block * keys] = keyOf(0);
      for (let key = 1; key < shared; key++) keyRows[block * keys + key] = keyOf(firstPast + key - 1);
      for (let query = 0; query < group.tokens.length; query++) {
        const row = firstRow + query;
        cells[row * keyHeads + head] = block * queries + query;
        queryRows[block * queries + query] = row * keyHeads + head;
        keyRows[block * keys + shared + query] = keyOf(1 + caches.length + row);
      }
    }
    firstRow += group.tokens.length;
    firstPast += group.past.length;
  });
  return {
    positions: { data: positions, dims: [1, count] },
    past: { data: past, dims: [caches.length, layers, layerCache] },
    query_rows: { data: queryRows, dims: [groups.length, keyHeads, queries] },
    key_rows: { data: keyRows, dims: [groups.length, keyHeads, keys] },
    cells: { data: cells, dims: [count, keyHeads] },
    mask: { data: mask, dims: [groups.length, 1, queries, 1, keys] },
  };
}
