import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_EMOTIONS, EMOTIONS, type Emotion } from '../../src/emotion/emotions';
import { alone, keyOf, type Passage } from '../../src/emotion/passage';
import { LEVELS, type Quantiles } from '../../src/emotion/quantiles';
import type { Reading, ReadOptions } from '../../src/emotion/scorer';
import type { Engine } from '../../src/models/engine';
import { ARITHMETIC_VERSION, FEATURE_VERSION } from '../../src/models/graph';
import type { OnnxScorer } from '../../src/models/runtime/onnx-scorer';
import { TextCache } from './text-cache';

const TEXTS_PER_BATCH = 500;

export type DefaultEmotion = (typeof DEFAULT_EMOTIONS)[number];

/** A bare text is read alone. */
export type Input = string | Passage;

export type ScoreOf = (input: Input, emotion: Emotion) => number;

/** A text's score, and the quantiles at each of its words. */
export type BandsOf = (input: Input, emotion: DefaultEmotion) => { score: number; prefixes: Quantiles[] };

const passageOf = (input: Input) => (typeof input === 'string' ? alone(input) : input);
const nameOf = (input: Input) => keyOf(passageOf(input));

/** The shipped scorer, which is opened only when a reading is not on disk. */
export class CachedScorer {
  private scorer?: OnnxScorer;

  constructor(
    private readonly engine: Engine,
    private readonly folder: string,
  ) {}

  /** Scores do not depend on the bands file, so they outlive a change to it. */
  async scores(set: string, inputs: readonly Input[]): Promise<ScoreOf> {
    const { files } = this.engine;
    const hash = createHash('sha256')
      .update(files.adapterHash)
      .update(readFileSync(files.pathOf('scorer')));
    const cache = await this.read(`scores-${hash.digest('hex').slice(0, 12)}`, set, inputs, { emotions: EMOTIONS });
    const rows = new Map(inputs.map((input) => [input, cache.get(nameOf(input))]));
    return (input, emotion) =>
      (rows.get(input) ?? cache.get(nameOf(input)))[EMOTIONS.findIndex((each) => each === emotion)] ?? NaN;
  }

  async bands(set: string, inputs: readonly Input[]): Promise<BandsOf> {
    const cache = await this.read(`bands-${this.engine.files.hash()}`, set, inputs, {
      emotions: DEFAULT_EMOTIONS,
      prefixes: true,
    });
    return (input, emotion) => {
      const row = cache.get(nameOf(input));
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
  private async read(model: string, set: string, inputs: readonly Input[], options: ReadOptions): Promise<TextCache> {
    const runtime = `v${String(ARITHMETIC_VERSION)}.${String(FEATURE_VERSION)}`;
    const cache = new TextCache(join(this.folder, `${model}-${runtime}`, set));
    const rowOf = (reading: Reading) =>
      options.emotions.flatMap((emotion) => [reading[emotion]?.score ?? NaN, ...(reading[emotion]?.quantiles ?? [])]);
    const passages = new Map(inputs.map((input) => [nameOf(input), passageOf(input)]));
    await cache.fill([...passages.keys()], TEXTS_PER_BATCH, async (batch, left) => {
      console.error(`Reading ${set}: ${String(left)} to go`);
      this.scorer ??= await this.engine.openScorer();
      return (
        await this.scorer.read(
          batch.flatMap((name) => passages.get(name) ?? []),
          options,
        )
      ).map(rowOf);
    });
    return cache;
  }
}
