import { setImmediate } from 'node:timers/promises';
import { InputError } from '../core/errors';
import { START_TOKEN, WRITER_CONTEXT, type Architecture } from '../core/graph';
import type { Branch, Draft, Writer } from '../core/language-models';
import type { Input, Session } from './session';
import type { Tokenizer } from './tokenizer';

/** A prompt is read in runs of this many tokens, between which a cancellation can arrive. */
const PROMPT_RUN_TOKENS = 64;
const HIDDEN = -1e9;

interface CachedBranch extends Branch {
  /** Where this branch's tokens after the prompt lie in the shared cache. */
  readonly slots: readonly number[];
}

/** Keys and values by the names of the graph's inputs. A run makes a new one, so an old one stays valid. */
interface Cache {
  readonly length: number;
  readonly tensors: Readonly<Record<string, Input>>;
}

interface Pass {
  readonly ids: readonly number[];
  readonly positions: readonly number[];
  readonly wanted: readonly number[];
  /** Opens, in one token's row of the mask, the keys that it may see. */
  readonly reveal: (mask: Float32Array, row: number) => void;
}

export class OnnxWriter implements Writer {
  private readonly cacheNames: string[];
  private preamble?: { key: string; cache: Cache };

  constructor(
    readonly vocabulary: Tokenizer,
    private readonly session: Session,
    private readonly architecture: Architecture,
  ) {
    this.cacheNames = Array.from({ length: architecture.layers }, (_, layer) => [
      `keys_${String(layer)}`,
      `values_${String(layer)}`,
    ]).flat();
  }

  async begin(
    preamble: readonly number[],
    prompt: readonly number[],
    signal?: AbortSignal,
  ): Promise<Draft<CachedBranch>> {
    if (preamble.length + prompt.length > WRITER_CONTEXT / 2)
      throw new InputError('The text is too long for the writer.');
    const key = preamble.join();
    if (this.preamble?.key !== key) {
      this.preamble = {
        key,
        cache: (await this.readPrompt(this.emptyCache(), [START_TOKEN, ...preamble], signal)).cache,
      };
    }
    const read = await this.readPrompt(this.preamble.cache, prompt, signal);
    let { cache } = read;
    const shared = cache.length;
    return {
      root: { logits: read.logits, slots: [] },
      extend: async (steps) => {
        await setImmediate();
        signal?.throwIfAborted();
        const slots = steps.map(({ branch }, row) => [...branch.slots, cache.length + row]);
        const result = await this.run(cache, {
          ids: steps.map(({ token }) => token),
          positions: steps.map(({ branch }) => shared + branch.slots.length),
          wanted: steps.map((_, row) => row),
          reveal: (mask, row) => {
            mask.fill(0, 0, shared);
            for (const slot of slots[row] ?? []) mask[slot] = 0;
          },
        });
        cache = result.cache;
        const size = result.logits.length / steps.length;
        return slots.map((own, row) => ({ slots: own, logits: result.logits.subarray(row * size, (row + 1) * size) }));
      },
    };
  }

  close(): Promise<void> {
    return this.session.close();
  }

  private async readPrompt(cache: Cache, tokens: readonly number[], signal?: AbortSignal) {
    let result = { cache, logits: new Float32Array() as Float32Array };
    for (let start = 0; start < tokens.length; start += PROMPT_RUN_TOKENS) {
      await setImmediate();
      signal?.throwIfAborted();
      const ids = tokens.slice(start, start + PROMPT_RUN_TOKENS);
      const before = result.cache.length;
      result = await this.run(result.cache, {
        ids,
        positions: ids.map((_, row) => before + row),
        wanted: [ids.length - 1],
        reveal: (mask, row) => mask.fill(0, 0, before + row + 1),
      });
    }
    return result;
  }

  private async run(
    cache: Cache,
    { ids, positions, wanted, reveal }: Pass,
  ): Promise<{ cache: Cache; logits: Float32Array }> {
    const length = cache.length + ids.length;
    const mask = new Float32Array(ids.length * length).fill(HIDDEN);
    for (let row = 0; row < ids.length; row++) reveal(mask.subarray(row * length, (row + 1) * length), row);
    const { logits, ...present } = await this.session.run(
      {
        ...cache.tensors,
        ids: { data: Int32Array.from(ids), dims: [ids.length] },
        positions: { data: Int32Array.from(positions), dims: [1, ids.length] },
        mask: { data: mask, dims: [1, 1, ids.length, length] },
        last_key: { data: Int32Array.of(length - 1), dims: [1] },
        key_count: { data: Int32Array.of(length), dims: [] },
        wanted: { data: Int32Array.from(wanted), dims: [wanted.length] },
      },
      ['logits', ...this.cacheNames],
    );
    const tensors = Object.fromEntries(Object.entries(present).map(([name, tensor]) => [`past_${name}`, tensor]));
    return { cache: { length, tensors }, logits: logits?.data ?? new Float32Array() };
  }

  private emptyCache(): Cache {
    const { keyHeads, headSize } = this.architecture;
    const empty = { data: new Float32Array(), dims: [1, keyHeads, 0, headSize] };
    return { length: 0, tensors: Object.fromEntries(this.cacheNames.map((name) => [`past_${name}`, empty])) };
  }
}
