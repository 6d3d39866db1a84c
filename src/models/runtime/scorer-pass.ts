import { sumOf } from '../../base';
import type { Architecture } from '../graph';
import { stacked } from './features';
import type { Input } from './session';

/** Tokens that attend within one sentence. */
export interface Group {
  /** The keys and values of the tokens before, from earlier passes. */
  readonly past: readonly Float32Array[];
  readonly tokens: readonly number[];
  /** The tokens are rivals for the next place, and do not see each other. */
  readonly rivals?: boolean;
}

/** Ceilings on an affinity: one whose exponential vanishes, and one under which a window's exponentials cannot overflow. */
const [HIDDEN, SEEN] = [-600, 80];

/** The inputs of one run of the scorer's graph, but for the embeddings. src/models/convert/scorer-graph.ts describes them. */
export function layOut(architecture: Architecture, groups: readonly Group[]): Record<string, Input> {
  const { layers, heads, keyHeads, headSize } = architecture;
  const sharing = heads / keyHeads;
  const layerCache = 2 * keyHeads * headSize;
  const count = sumOf(groups, (group) => group.tokens.length);
  const caches = groups.flatMap((group) => group.past);
  const queries = Math.max(...groups.map((group) => group.tokens.length));
  const keys = 1 + Math.max(...groups.map((group) => group.past.length + group.tokens.length));

  const positions = new Int32Array(count);
  const cells = new Int32Array(count * keyHeads);
  const queryRows = new Int32Array(groups.length * keyHeads * queries);
  const keyRows = new Int32Array(groups.length * keyHeads * keys);
  const ceilings = new Float32Array(groups.length * queries * sharing * keys).fill(HIDDEN);
  // Even a row of padding sees the start token, so that none divides by 0.
  for (let start = 0; start < ceilings.length; start += keys) ceilings[start] = SEEN;
  let [firstRow, firstPast] = [0, 1];
  groups.forEach((group, index) => {
    const shared = 1 + group.past.length;
    for (let query = 0; query < group.tokens.length; query++) {
      const position = group.rivals ? shared : shared + query;
      positions[firstRow + query] = position;
      for (let head = 0; head < sharing; head++) {
        const start = ((index * queries + query) * sharing + head) * keys;
        ceilings.fill(SEEN, start, start + position);
        ceilings[start + shared + query] = SEEN;
      }
    }
    for (let head = 0; head < keyHeads; head++) {
      const block = index * keyHeads + head;
      const keyOf = (token: number) => 2 * (token * keyHeads + head);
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
    past: { data: stacked(caches), dims: [caches.length, layers, layerCache] },
    query_rows: { data: queryRows, dims: [groups.length, keyHeads, queries] },
    key_rows: { data: keyRows, dims: [groups.length, keyHeads, keys] },
    cells: { data: cells, dims: [count, keyHeads] },
    ceilings: { data: ceilings, dims: [groups.length, 1, queries * sharing, keys] },
  };
}
