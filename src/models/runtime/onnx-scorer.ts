import { itemAt } from '../../base';
import {
  alone,
  applied,
  emotionNamed,
  isBuiltIn,
  learnedQuantiles,
  LEVELS,
  type ContextMode,
  type Emotion,
  type Featured,
  type FeatureScorer,
  type LearnedEmotion,
  type LearnedHead,
  type Passage,
  type Reading,
  type ReadOptions,
  type ReadPrefix,
  type Scorer,
  type TokenSteerer,
} from '../../emotion';
import type { Vocabulary } from '../generator';
import { SCORER_WINDOW } from '../graph';
import type { Bands } from './bands';
import { Pooled, rowsOf } from './features';
import type { PassageReader, ScoredRows } from './passage-reader';
import { featuresOf, scoreOfLogit } from './score-head';

interface CachedPrefix extends ReadPrefix {
  readonly pooled: Pooled;
  readonly carry: Float32Array;
  /** The keys and values of the tokens in the current window. */
  readonly caches: readonly Float32Array[];
}

/** What the heads make of some prefixes, a row each. */
interface Judged {
  scoreAt(row: number, emotion: Emotion): number;
  /** Row after row. */
  quantiles(emotion: Emotion): Promise<Float32Array>;
}

export class OnnxScorer implements Scorer, TokenSteerer<CachedPrefix>, FeatureScorer {
  private learned = new Map<Emotion, LearnedHead>();

  constructor(
    private readonly reader: PassageReader,
    private readonly bands: Bands,
    private readonly context: ContextMode,
  ) {}

  get vocabulary(): Vocabulary {
    return this.reader.tokenizer;
  }

  /** In place of those that it had. */
  learn(emotions: readonly Pick<LearnedEmotion, 'name' | 'head'>[]): this {
    this.learned = new Map(emotions.map(({ name, head }) => [name, head]));
    return this;
  }

  async read(passages: readonly Passage[], { emotions, ...options }: ReadOptions): Promise<Reading[]> {
    const readings = passages.map((): Reading => ({}));
    const asRead = this.context === 'off' ? passages.map(({ text }) => alone(text)) : passages;
    for await (const rows of this.reader.read(asRead, options)) {
      const judged = this.judge(rows);
      for (const emotion of emotions) {
        const quantiles = options.prefixes ? await judged.quantiles(emotion) : new Float32Array();
        for (const { index, start, end, whole } of rows.places)
          itemAt(readings, index)[emotion] = {
            score: judged.scoreAt(whole, emotion),
            quantiles: quantiles.slice(start * LEVELS.length, end * LEVELS.length),
          };
      }
    }
    return readings;
  }

  async features(texts: readonly string[], options: Omit<ReadOptions, 'emotions'>): Promise<Featured[]> {
    const { scoreHead } = this.reader;
    const results: Featured[] = [];
    for await (const { prefixes, scored, places } of this.reader.read(texts.map(alone), options))
      for (const { start, whole } of places)
        results.push({
          features: prefixes.slice(start, whole + 1).map((prefix, at) => featuresOf(prefix, scored, start + at)),
          scores: Object.fromEntries(
            scoreHead.emotions.map((each) => [each, scoreOfLogit(each, scoreHead.logitOf(scored, whole, each))]),
          ),
        });
    return results;
  }

  async open(tokens: readonly number[], context: Passage['context']): Promise<CachedPrefix[]> {
    const carry = await this.reader.carryAfter(this.context === 'off' ? [] : context);
    let pooled = Pooled.empty(this.reader.encoder.architecture.width);
    const prefixes: CachedPrefix[] = [{ pooled, carry, caches: [], quantiles: [] }];
    for (let start = 0; start < tokens.length; start += SCORER_WINDOW) {
      const [read = []] = await this.reader.encoder.run([
        { past: [], tokens: tokens.slice(start, start + SCORER_WINDOW) },
      ]);
      const caches = read.map(({ cache }) => cache);
      read.forEach(({ state }, index) => {
        pooled = pooled.after([state]);
        prefixes.push({ pooled, carry, caches: caches.slice(0, index + 1), quantiles: [] });
      });
    }
    return prefixes;
  }

  async tryTokens(
    trials: readonly { prefix: CachedPrefix; tokens: readonly number[] }[],
    emotion: Emotion,
  ): Promise<CachedPrefix[][]> {
    const groups = trials.map(({ prefix: { pooled, carry, caches }, tokens }) => {
      return { pooled, carry, past: caches.length < SCORER_WINDOW ? caches : [], tokens, rivals: true };
    });
    const read = await this.reader.encoder.run(groups);
    const longer = groups.map(({ pooled, carry, past }, index) =>
      (read[index] ?? []).map(({ state, cache }) => ({
        pooled: pooled.after([state]),
        carry,
        caches: [...past, cache.slice()],
      })),
    );
    const prefixes = longer.flat().map(({ pooled }) => pooled);
    const scored = await this.reader.scoreHead.run(
      rowsOf(prefixes),
      longer.flat().map(({ carry }) => carry),
    );
    const values = await this.judge({ prefixes, scored }).quantiles(emotion);
    let at = 0;
    return longer.map((rivals) =>
      rivals.map((prefix) => ({ ...prefix, quantiles: Array.from(values.subarray(at, (at += LEVELS.length))) })),
    );
  }

  async close(): Promise<void> {
    await Promise.all([this.reader.close(), this.bands.close()]);
  }

  private judge({ prefixes, scored }: Omit<ScoredRows, 'places'>): Judged {
    const { scoreHead } = this.reader;
    const features: Float32Array[] = [];
    const featuresAt = (row: number) => (features[row] ??= featuresOf(itemAt(prefixes, row), scored, row));
    let builtIn: Awaited<ReturnType<Bands['run']>> | undefined;
    const headOf = (emotion: Emotion) => {
      const head = this.learned.get(emotion);
      if (!head && !isBuiltIn(emotion)) emotionNamed(emotion, [...scoreHead.emotions, ...this.learned.keys()]);
      return head;
    };
    return {
      scoreAt: (row, emotion) => {
        const head = headOf(emotion);
        return scoreOfLogit(
          emotion,
          head ? applied(head.logit, featuresAt(row)) : scoreHead.logitOf(scored, row, emotion),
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
