import { setImmediate } from 'node:timers/promises';
import { itemAt } from '../../base';
import { SCORER_WINDOW, type Architecture } from '../graph';
import type { Embeddings } from './embeddings';
import { Openings, type TokenState } from './openings';
import { layOut, type Group } from './scorer-pass';
import { rowOf, type Session } from './session';

/** Large enough for the products to run at full speed, and short enough for a cancellation to be prompt. */
const BATCH_TOKENS = 256;

export interface Encoded<Item> {
  readonly item: Item;
  readonly states: Float32Array[];
}

/** The scorer's layers, without the heads. */
export class Encoder {
  /** The last sentence that was read alone. */
  private recent: readonly (TokenState & { readonly token: number })[] = [];
  private readonly openings = new Openings();

  constructor(
    private readonly session: Session,
    private readonly embeddings: Embeddings,
    readonly architecture: Architecture,
  ) {}

  /** In as few passes as the graph allows: it takes a window's worth of tokens at a time. */
  async run(groups: readonly Group[]): Promise<TokenState[][]> {
    const passes: Group[][] = [];
    let room = 0;
    for (const group of groups) {
      if (group.tokens.length > room) {
        passes.push([]);
        room = SCORER_WINDOW;
      }
      passes.at(-1)?.push(group);
      room -= group.tokens.length;
    }
    const states: TokenState[][] = [];
    for (const pass of passes) {
      const { states: own, present } = await this.pass(pass, [...pass.flatMap(({ tokens }) => tokens).keys()]);
      states.push(...byGroup(pass, (row) => ({ state: rowOf(own, row), cache: rowOf(present, row) })));
    }
    return states;
  }

  /** Every sentence's states, in batches of similar length. */
  async *encode<Item extends { readonly tokens: readonly number[] }>(
    items: readonly Item[],
    signal?: AbortSignal,
  ): AsyncGenerator<Encoded<Item>[]> {
    const [only] = items;
    if (only && items.length === 1 && only.tokens.length <= SCORER_WINDOW) {
      signal?.throwIfAborted();
      yield [{ item: only, states: await this.resume(only.tokens) }];
      return;
    }
    let first = true;
    for (const batch of batchesOf(items)) {
      // A run blocks the process, so a cancellation can only arrive between two of them.
      if (!first) await setImmediate();
      first = false;
      signal?.throwIfAborted();
      const encoded = batch.map((item): Encoded<Item> => ({ item, states: [] }));
      const longest = batch.at(-1)?.tokens.length ?? 0;
      // Only a sentence that is alone in its batch can be longer than one window.
      for (let start = 0; start < longest; start += SCORER_WINDOW) {
        const read = await this.readTogether(batch.map(({ tokens }) => tokens.slice(start, start + SCORER_WINDOW)));
        read.forEach((own, index) => encoded[index]?.states.push(...own));
      }
      yield encoded;
    }
  }

  close(): Promise<void> {
    this.embeddings.close();
    return this.session.close();
  }

  /** A sentence that is being typed begins as it did a moment ago, so only the rest is read. */
  private async resume(tokens: readonly number[]): Promise<Float32Array[]> {
    const changed = this.recent.findIndex(({ token }, at) => token !== tokens[at]);
    const kept = this.recent.slice(0, changed < 0 ? undefined : changed);
    const rest = tokens.slice(kept.length);
    const [read = []] = rest.length > 0 ? await this.run([{ past: kept.map(({ cache }) => cache), tokens: rest }]) : [];
    // Copies, since a view would keep its whole pass alive.
    const fresh = read.map(({ state, cache }, at) => ({
      token: itemAt(rest, at),
      state: state.slice(),
      cache: cache.slice(),
    }));
    this.recent = [...kept, ...fresh];
    return this.recent.map(({ state }) => state);
  }

  /** Each is read from where its known opening ends, and makes that a token longer. */
  private async readTogether(sentences: readonly (readonly number[])[]): Promise<Float32Array[][]> {
    const groups = sentences.map((all) => {
      const known = this.openings.of(all.slice(0, -1));
      return { all, known, past: known.map(({ cache }) => cache), tokens: all.slice(known.length) };
    });
    const rows = byGroup(groups, (row) => row);
    const firstRows = rows.map(([first = 0]) => first);
    const { states, present } = await this.pass(groups, firstRows);
    return groups.map(({ all, known }, index) => {
      const read = itemAt(rows, index).map((row) => rowOf(states, row));
      this.openings.keep(all.slice(0, known.length + 1), { state: itemAt(read, 0), cache: rowOf(present, index) });
      return [...known.map(({ state }) => state), ...read];
    });
  }

  /** `states` has a row for every token, and `present` for those that are `kept`. */
  private pass(groups: readonly Group[], kept: readonly number[]) {
    const tokens = groups.flatMap((group) => group.tokens);
    const inputs = {
      ...layOut(this.architecture, groups),
      embeddings: { data: this.embeddings.of(tokens), dims: [tokens.length, this.architecture.width] },
      kept: { data: Int32Array.from(kept), dims: [kept.length] },
    };
    return this.session.run(inputs, ['states', 'present']);
  }
}

/** A pass has a row for each token, group after group. */
function byGroup<Value>(groups: readonly Group[], valueAt: (row: number) => Value): Value[][] {
  let row = 0;
  return groups.map(({ tokens }) => tokens.map(() => valueAt(row++)));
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
