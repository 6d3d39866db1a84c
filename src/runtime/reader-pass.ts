import type { Architecture } from '../core/graph';
import type { Session } from './session';

/** Tokens that attend within one sentence. */
export interface Group {
  /** The keys and values of the tokens before, from earlier passes. */
  readonly past: readonly Float32Array[];
  readonly tokens: readonly number[];
  /** The tokens are rivals for the next place, and do not see each other. */
  readonly rivals?: boolean;
}

export interface TokenState {
  readonly state: Float32Array;
  /** Keys and values in every layer. */
  readonly cache: Float32Array;
}

/** Far enough below any affinity for its exponential to vanish. */
const HIDDEN = -600;

/** One run of the reader's graph. src/convert/reader-graph.ts describes the inputs. */
export async function runReader(
  session: Session,
  architecture: Architecture,
  groups: readonly Group[],
): Promise<TokenState[][]> {
  const { layers, width, keyHeads, headSize } = architecture;
  const layerCache = 2 * keyHeads * headSize;
  const cacheSize = layers * layerCache;
  const ids = Int32Array.from(groups.flatMap((group) => group.tokens));
  const caches = groups.flatMap((group) => group.past);
  const queries = Math.max(...groups.map((group) => group.tokens.length));
  const keys = 1 + Math.max(...groups.map((group) => group.past.length + group.tokens.length));

  const past = new Float32Array(caches.length * cacheSize);
  caches.forEach((cache, index) => {
    past.set(cache, index * cacheSize);
  });
  const positions = new Int32Array(ids.length);
  const cells = new Int32Array(ids.length);
  const queryRows = new Int32Array(groups.length * queries);
  const keyRows = new Int32Array(groups.length * keys);
  const mask = new Float32Array(groups.length * queries * keys).fill(HIDDEN);
  let row = 0;
  let pastRow = 1;
  groups.forEach((group, index) => {
    const shared = 1 + group.past.length;
    for (let key = 1; key < shared; key++) keyRows[index * keys + key] = pastRow++;
    for (let query = 0; query < group.tokens.length; query++, row++) {
      const cell = index * queries + query;
      cells[row] = cell;
      queryRows[cell] = row;
      keyRows[index * keys + shared + query] = 1 + caches.length + row;
      positions[row] = group.rivals ? shared : shared + query;
      mask.fill(0, cell * keys, cell * keys + (group.rivals ? shared : shared + query));
      mask[cell * keys + shared + query] = 0;
    }
  });

  const { states, present } = await session.run(
    {
      ids: { data: ids, dims: [ids.length] },
      positions: { data: positions, dims: [1, ids.length] },
      past: { data: past, dims: [caches.length, layers, layerCache] },
      query_rows: { data: queryRows, dims: [groups.length, queries] },
      key_rows: { data: keyRows, dims: [groups.length, keys] },
      cells: { data: cells, dims: [ids.length] },
      mask: { data: mask, dims: [groups.length, 1, queries, 1, keys] },
    },
    ['states', 'present'],
  );
  let next = 0;
  return groups.map((group) =>
    group.tokens.map(() => {
      const at = next++;
      return {
        state: states.data.subarray(at * width, (at + 1) * width),
        cache: present.data.subarray(at * cacheSize, (at + 1) * cacheSize),
      };
    }),
  );
}
