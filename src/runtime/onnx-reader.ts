import type { Emotion } from '../core/emotions';
import { READER_WINDOW } from '../core/graph';
import type { Reader, Reading, ReadOptions, ReadPrefix } from '../core/language-models';
import { LEVELS } from '../core/quantiles';
import type { Bands } from './bands';
import type { Encoder } from './encoder';
import { Pooled, poolPrefixes } from './features';
import { scoreOfLogit, type Scorer } from './scorer';
import type { Tokenizer } from './tokenizer';

interface CachedPrefix extends ReadPrefix {
  readonly pooled: Pooled;
  /** The keys and values of the tokens in the current window. */
  readonly caches: readonly Float32Array[];
}

export class OnnxReader implements Reader<CachedPrefix> {
  constructor(
    private readonly tokenizer: Tokenizer,
    private readonly encoder: Encoder,
    private readonly scorer: Scorer,
    private readonly bands: Bands,
  ) {}

  async read(texts: readonly string[], { emotions, prefixes = false, signal }: ReadOptions): Promise<Reading[]> {
    const sentences = texts.map((text) => {
      const { tokens, wordEnds } = this.tokenizer.sentence(text);
      if (tokens.length === 0) throw new RangeError('The reader was given an empty text.');
      const reading: Reading = {};
      return { tokens, ends: prefixes ? wordEnds : [tokens.length], reading };
    });
    for await (const batch of this.encoder.encode(sentences, signal)) {
      const scored = await this.scorer.run(batch.flatMap(({ item, states }) => poolPrefixes(states, item.ends)));
      const quantilesOf = prefixes ? await this.bands.run(scored) : () => new Float32Array();
      for (const emotion of emotions) {
        const quantiles = quantilesOf(emotion);
        let end = 0;
        for (const { item } of batch) {
          const start = end;
          end += item.ends.length;
          item.reading[emotion] = {
            score: scoreOfLogit(emotion, this.scorer.logitOf(scored, end - 1, emotion)),
            quantiles: quantiles.slice(start * LEVELS.length, end * LEVELS.length),
          };
        }
      }
    }
    return sentences.map(({ reading }) => reading);
  }

  async open(tokens: readonly number[]): Promise<CachedPrefix[]> {
    let pooled = Pooled.empty(this.encoder.architecture.width);
    const prefixes: CachedPrefix[] = [{ pooled, caches: [], quantiles: [] }];
    for (let start = 0; start < tokens.length; start += READER_WINDOW) {
      const [read = []] = await this.encoder.run([{ past: [], tokens: tokens.slice(start, start + READER_WINDOW) }]);
      const caches = read.map(({ cache }) => cache);
      read.forEach(({ state }, index) => {
        pooled = pooled.after([state]);
        prefixes.push({ pooled, caches: caches.slice(0, index + 1), quantiles: [] });
      });
    }
    return prefixes;
  }

  async tryTokens(
    trials: readonly { prefix: CachedPrefix; tokens: readonly number[] }[],
    emotion: Emotion,
  ): Promise<CachedPrefix[][]> {
    const groups = trials.map(({ prefix: { pooled, caches }, tokens }) => {
      return { pooled, past: caches.length < READER_WINDOW ? caches : [], tokens, rivals: true };
    });
    const read = await this.encoder.run(groups);
    const longer = groups.map(({ pooled, past }, index) =>
      (read[index] ?? []).map(({ state, cache }) => ({
        pooled: pooled.after([state]),
        caches: [...past, cache.slice()],
      })),
    );
    const quantiles = await this.quantiles(
      longer.flat().map(({ pooled }) => pooled),
      emotion,
    );
    let row = 0;
    return longer.map((rivals) => rivals.map((prefix) => ({ ...prefix, quantiles: quantiles[row++] ?? [] })));
  }

  async close(): Promise<void> {
    await Promise.all([this.encoder.close(), this.scorer.close(), this.bands.close()]);
  }

  private async quantiles(prefixes: readonly Pooled[], emotion: Emotion): Promise<number[][]> {
    const values = (await this.bands.run(await this.scorer.run(prefixes)))(emotion);
    return prefixes.map((_, row) => Array.from(values.subarray(row * LEVELS.length, (row + 1) * LEVELS.length)));
  }
}
