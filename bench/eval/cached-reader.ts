import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_EMOTIONS, EMOTIONS, type Emotion } from '../../src/emotion/emotions';
import { LEVELS, type Quantiles } from '../../src/emotion/quantiles';
import type { Reading, ReadOptions } from '../../src/emotion/scorer';
import type { Engine } from '../../src/models/engine';
import { ARITHMETIC_VERSION, FEATURE_VERSION } from '../../src/models/graph';
import type { OnnxScorer } from '../../src/models/runtime/onnx-scorer';
import { TextCache } from './text-cache';

const TEXTS_PER_BATCH = 500;

export type DefaultEmotion = (typeof DEFAULT_EMOTIONS)[number];

export type ScoreOf = (text: string, emotion: Emotion) => number;

/** A text's score, and the quantiles at each of its words. */
export type BandsOf = (text: string, emotion: DefaultEmotion) => { score: number; prefixes: Quantiles[] };

/** The shipped scorer, which is opened only when a reading is not on disk. */
export class CachedScorer {
  private scorer?: OnnxScorer;

  constructor(
    private readonly engine: Engine,
    private readonly folder: string,
  ) {}

  /** Scores do not depend on the bands file, so they outlive a change to it. */
  async scores(set: string, texts: readonly string[]): Promise<ScoreOf> {
    const { files } = this.engine;
    const hash = createHash('sha256')
      .update(files.adapterHash)
      .update(readFileSync(files.pathOf('scorer')));
    const cache = await this.read(`scores-${hash.digest('hex').slice(0, 12)}`, set, texts, { emotions: EMOTIONS });
    const rows = new Map(texts.map((text) => [text, cache.get(text)]));
    return (text, emotion) =>
      (rows.get(text) ?? cache.get(text))[EMOTIONS.findIndex((each) => each === emotion)] ?? NaN;
  }

  async bands(set: string, texts: readonly string[]): Promise<BandsOf> {
    const cache = await this.read(`bands-${this.engine.files.hash()}`, set, texts, {
      emotions: DEFAULT_EMOTIONS,
      prefixes: true,
    });
    return (text, emotion) => {
      const row = cache.get(text);
      const length = row.length / DEFAULT_EMOTIONS.length;
      const start = DEFAULT_EMOTIONS.indexOf(emotion) * length;
      const [score = NaN, ...values] = row.subarray(start, start + length);
      const prefixes = Array.from({ length: values.length / LEVELS.length }, (_, word) =>
        values.slice(word * LEVELS.length, (word + 1) * LEVELS.length),
      );
      return { score, prefixes };
    };
  }

  async close(): Promise<void> {
    await this.scorer?.close();
  }

  /** A row holds, for each emotion in turn, its score and then any quantiles. */
  private async read(model: string, set: string, texts: readonly string[], options: ReadOptions): Promise<TextCache> {
    const runtime = `v${String(ARITHMETIC_VERSION)}.${String(FEATURE_VERSION)}`;
    const cache = new TextCache(join(this.folder, `${model}-${runtime}`, set));
    const rowOf = (reading: Reading) =>
      options.emotions.flatMap((emotion) => [reading[emotion]?.score ?? NaN, ...(reading[emotion]?.quantiles ?? [])]);
    await cache.fill(texts, TEXTS_PER_BATCH, async (batch, left) => {
      console.error(`Reading ${set}: ${String(left)} to go`);
      this.scorer ??= await this.engine.openScorer();
      return (await this.scorer.read(batch, options)).map(rowOf);
    });
    return cache;
  }
}
