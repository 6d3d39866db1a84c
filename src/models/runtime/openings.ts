import { LRUCache } from 'lru-cache';

export interface TokenState {
  readonly state: Float32Array;
  /** Keys and values in every layer. */
  readonly cache: Float32Array;
}

/** At 27 KB each, these spare a novel one token in fourteen. */
const MAX_TOKENS = 256;

/** The first tokens of sentences that were read lately. Many begin alike, and a token's state depends only on those before it. */
export class Openings {
  private readonly known = new LRUCache<string, TokenState>({ max: MAX_TOKENS });

  /** Of as many of the first tokens as are known. */
  of(tokens: readonly number[]): TokenState[] {
    const states: TokenState[] = [];
    while (states.length < tokens.length) {
      const next = this.known.get(tokens.slice(0, states.length + 1).join());
      if (!next) break;
      states.push(next);
    }
    return states;
  }

  /** Keeps a copy of the last token's state, since a view would keep its whole pass alive. */
  keep(tokens: readonly number[], { state, cache }: TokenState): void {
    this.known.set(tokens.join(), { state: state.slice(), cache: cache.slice() });
  }
}
