import { join } from 'node:path';
import type { Engine } from '../../src/models/engine';
import type { ModelSize } from '../../src/models/sizes';
import { median } from '../timing';
import { jsonFrom, spread, type Bench, type Row } from './bench';

const NOT_RUN = 'not run';

/** What times llama.cpp on a backbone's first layers in Q8_0, and gives its best tokens a second among the `tests`. */
export function llamaTimer(
  { python, llamaBench, cache, threads }: Bench,
  { store }: Engine,
  { size, layers }: { size: ModelSize; layers: number },
  tests: readonly string[],
): () => number {
  if (python === undefined || llamaBench === undefined) return () => NaN;
  const file = join(cache, `${size}-${String(layers)}-q8_0.gguf`);
  jsonFrom(python, ['-m', 'recipe.peers.q8_file', store.backboneFolder(size), file, '--layers', String(layers)]);
  return () => {
    const args = ['--model', file, '--threads', String(threads), '--repetitions', '3', '--output', 'json', ...tests];
    return Math.max(...(jsonFrom(llamaBench, args) as { avg_ts: number }[]).map((result) => result.avg_ts));
  };
}

export function llamaRow(measure: string, own: number[], peer: number[]): Row {
  const ran = peer.every(Number.isFinite);
  return {
    measure,
    own: spread(own, 'tokens/s'),
    peer: `llama.cpp, Q8_0, the same layers: ${ran ? spread(peer, 'tokens/s') : NOT_RUN}`,
    ratio: ran ? median(own) / median(peer) : undefined,
  };
}
