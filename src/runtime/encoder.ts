import { setImmediate } from 'node:timers/promises';
import { READER_WINDOW, type Architecture } from '../core/graph';
import { runReader, type Group, type TokenState } from './reader-pass';
import type { Session } from './session';

/** Large enough for the products to run at full speed, and short enough for a cancellation to be prompt. */
const BATCH_TOKENS = 256;

export interface Encoded<Item> {
  readonly item: Item;
  readonly states: Float32Array[];
}

/** The reader's layers, without the heads. */
export class Encoder {
  constructor(
    private readonly session: Session,
    readonly architecture: Architecture,
  ) {}

  /** In as few passes as the graph allows: it takes a window's worth of tokens at a time. */
  async run(groups: readonly Group[]): Promise<TokenState[][]> {
    const passes: Group[][] = [];
    let room = 0;
    for (const group of groups) {
      if (group.tokens.length > room) {
        passes.push([]);
        room = READER_WINDOW;
      }
      passes.at(-1)?.push(group);
      room -= group.tokens.length;
    }
    const states: TokenState[][] = [];
    for (const pass of passes) states.push(...(await runReader(this.session, this.architecture, pass)));
    return states;
  }

  /** Every sentence's states, in batches of similar length. */
  async *encode<Item extends { readonly tokens: readonly number[] }>(
    items: readonly Item[],
    signal?: AbortSignal,
  ): AsyncGenerator<Encoded<Item>[]> {
    let first = true;
    for (const batch of batchesOf(items)) {
      // A run blocks the process, so a cancellation can only arrive between two of them.
      if (!first) await setImmediate();
      first = false;
      signal?.throwIfAborted();
      const encoded = batch.map((item): Encoded<Item> => ({ item, states: [] }));
      const longest = batch.at(-1)?.tokens.length ?? 0;
      // Only a sentence that is alone in its batch can be longer than one window.
      for (let start = 0; start < longest; start += READER_WINDOW) {
        const groups = batch.map(({ tokens }) => ({ past: [], tokens: tokens.slice(start, start + READER_WINDOW) }));
        (await this.run(groups)).forEach((tokens, index) =>
          encoded[index]?.states.push(...tokens.map(({ state }) => state)),
        );
      }
      yield encoded;
    }
  }

  close(): Promise<void> {
    return this.session.close();
  }
}

/** Attention pads a batch to its longest sentence, so that is what a batch's size is counted in. */
function batchesOf<Item extends { readonly tokens: readonly number[] }>(items: readonly Item[]): Item[][] {
  const batches: Item[][] = [];
  for (const item of items.toSorted((a, b) => a.tokens.length - b.tokens.length)) {
    const last = batches.at(-1);
    if (last && (last.length + 1) * item.tokens.length <= BATCH_TOKENS) last.push(item);
    else batches.push([item]);
  }
  return batches;
}
