import { itemAt } from '../../base';
import {
  applied,
  emotionNamed,
  isBuiltIn,
  learnedQuantiles,
  LEVELS,
  type Emotion,
  type Featured,
  type FeatureScorer,
  type LearnedHead,
  type Reading,
  type ReadOptions,
  type ReadPrefix,
  type Scorer,
  type TokenSteerer,
} from '../../emotion';
import { SCORER_WINDOW } from '../graph';
import type { Bands } from './bands';
import type { Encoder } from './encoder';
import { Pooled, poolPrefixes } from './features';
import { featuresOf, scoreOfLogit, type ScoreHead } from './score-head';
import type { Tokenizer } from './tokenizer';

/** The scorer up to its scores. */
export interface ScoringParts {
  readonly tokenizer: Tokenizer;
  readonly encoder: Encoder;
  readonly scoreHead: ScoreHead;
}

interface CachedPrefix extends ReadPrefix {
  readonly pooled: Pooled;
  /** The keys and values of the tokens in the current window. */
  readonly caches: readonly Float32Array[];
}

/** What the heads make of some prefixes, a row each. */
interface Judged {
  featuresAt(row: number): Float32Array;
  scoreAt(row: number, emotion: Emotion): number;
  /** Row after row. */
  quantiles(emotion: Emotion): Promise<Float32Array>;
}

export class OnnxScorer implements Scorer, TokenSteerer<CachedPrefix>, FeatureScorer {
  constructor(
    private readonly tokenizer: Tokenizer,
    private readonly encoder: Encoder,
    private readonly scoreHead: ScoreHead,
    private readonly bands: Bands,
    private readonly learned: ReadonlyMap<Emotion, LearnedHead>,
  ) {}

  async read(texts: readonly string[], { emotions, ...options }: ReadOptions): Promise<Reading[]> {
    const readings = texts.map((): Reading => ({}));
    for await (const { judged, places } of this.batches(texts, options))
      for (const emotion of emotions) {
        const quantiles = options.prefixes ? await judged.quantiles(emotion) : new Float32Array();
        for (const { index, start, end } of places)
          itemAt(readings, index)[emotion] = {
            score: judged.scoreAt(end - 1, emotion),
            quantiles: quantiles.slice(start * LEVELS.length, end * LEVELS.length),
          };
      }
    return readings;
  }

  async features(texts: readonly string[], options: Omit<ReadOptions, 'emotions'>): Promise<Featured[]> {
    const results = new Array<Featured>(texts.length);
    for await (const { judged, places } of this.batches(texts, options))
      for (const { index, start, end } of places)
        results[index] = {
          features: Array.from({ length: end - start }, (_, word) => judged.featuresAt(start + word)),
          scores: Object.fromEntries(
            this.scoreHead.emotions.map((emotion) => [emotion, judged.scoreAt(end - 1, emotion)]),
          ),
        };
    return results;
  }

  async open(tokens: readonly number[]): Promise<CachedPrefix[]> {
    let pooled = Pooled.empty(this.encoder.architecture.width);
    const prefixes: CachedPrefix[] = [{ pooled, caches: [], quantiles: [] }];
    for (let start = 0; start < tokens.length; start += SCORER_WINDOW) {
      const [read = []] = await this.encoder.run([{ past: [], tokens: tokens.slice(start, start + SCORER_WINDOW) }]);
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
      return { pooled, past: caches.length < SCORER_WINDOW ? caches : [], tokens, rivals: true };
    });
    const read = await this.encoder.run(groups);
    const longer = groups.map(({ pooled, past }, index) =>
      (read[index] ?? []).map(({ state, cache }) => ({
        pooled: pooled.after([state]),
        caches: [...past, cache.slice()],
      })),
    );
    const values = await (await this.judge(longer.flat().map(({ pooled }) => pooled))).quantiles(emotion);
    let at = 0;
    return longer.map((rivals) =>
      rivals.map((prefix) => ({ ...prefix, quantiles: Array.from(values.subarray(at, (at += LEVELS.length))) })),
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.encoder.close(), this.scoreHead.close(), this.bands.close()]);
  }

  /** `places` says which rows are of which text. */
  private async *batches(texts: readonly string[], { prefixes, signal }: Omit<ReadOptions, 'emotions'>) {
    const sentences = texts.map((text, index) => {
      const { tokens, wordEnds } = this.tokenizer.sentence(text);
      if (tokens.length === 0) throw new RangeError('The scorer was given an empty text.');
      return { index, tokens, ends: prefixes ? wordEnds : [tokens.length] };
    });
    for await (const batch of this.encoder.encode(sentences, signal)) {
      let end = 0;
      yield {
        judged: await this.judge(batch.flatMap(({ item, states }) => poolPrefixes(states, item.ends))),
        places: batch.map(({ item }) => ({ index: item.index, start: end, end: (end += item.ends.length) })),
      };
    }
  }

  private async judge(prefixes: readonly Pooled[]): Promise<Judged> {
    const scored = await this.scoreHead.run(prefixes);
    const features: Float32Array[] = [];
    const featuresAt = (row: number) => (features[row] ??= featuresOf(itemAt(prefixes, row), scored, row));
    let builtIn: Awaited<ReturnType<Bands['run']>> | undefined;
    const headOf = (emotion: Emotion) => {
      const head = this.learned.get(emotion);
      if (!head && !isBuiltIn(emotion)) emotionNamed(emotion, [...this.scoreHead.emotions, ...this.learned.keys()]);
      return head;
    };
    return {
      featuresAt,
      scoreAt: (row, emotion) => {
        const head = headOf(emotion);
        return scoreOfLogit(
          emotion,
          head ? applied(head.logit, featuresAt(row)) : this.scoreHead.logitOf(scored, row, emotion),
        );
      },
      quantiles: async (emotion) => {
        const head = headOf(emotion);
        if (head) return Float32Array.from(prefixes.flatMap((_, row) => learnedQuantiles(head, featuresAt(row))));
        return (builtIn ??= await this.bands.run(scored))(emotion);
      },
    };
  }
}
