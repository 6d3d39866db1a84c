import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { itemAt } from '../../base';
import type { Passage, ReadOptions } from '../../emotion';
import { carryOf } from './carry';
import type { Encoder } from './encoder';
import { poolPrefixes, rowsOf, type Endings, type Pooled } from './features';
import type { Scored, ScoreHead } from './score-head';
import type { TokenisedSentence, Tokenizer } from './tokenizer';

/** Their states are held until all have notes. These many batch well by length, in some 10 MB. */
const TOKENS_PER_GROUP = 4000;
const ROWS_PER_HEAD_RUN = 256;
/** A screenful and its margins, at 2.3 KB a token. */
const MAX_RECURRING_TOKENS = 2000;
const MAX_NOTES = 1000;

interface ReadSentence extends TokenisedSentence {
  readonly states: readonly Float32Array[];
}

/** Some passages' prefixes, a row each. */
export interface ScoredRows {
  readonly prefixes: readonly Pooled[];
  readonly scored: Scored;
  /** Which rows are of which passage: one for each word if prefixes were asked for, and then `whole`, which may be the last of them. */
  readonly places: readonly { index: number; start: number; end: number; whole: number }[];
}

/**
 * The scorer up to its scores. The layers read each sentence alone, and only the head sees the earlier ones' notes. So
 * context costs no tokens, and the sentences after an edit need only the head again.
 */
export class PassageReader {
  private readonly notes = new LRUCache<string, Float32Array>({ max: MAX_NOTES });
  private readonly recurring = new LRUCache<string, ReadSentence>({
    maxSize: MAX_RECURRING_TOKENS,
    sizeCalculation: ({ tokens }) => tokens.length,
  });

  constructor(
    readonly tokenizer: Tokenizer,
    readonly encoder: Encoder,
    readonly scoreHead: ScoreHead,
  ) {}

  async *read(passages: readonly Passage[], options: Omit<ReadOptions, 'emotions'>): AsyncGenerator<ScoredRows> {
    for (let first = 0; first < passages.length;) {
      if (first > 0) await setImmediate();
      const texts = new Map<string, TokenisedSentence>();
      let end = first;
      for (let count = 0; end < passages.length && count < TOKENS_PER_GROUP; end++) {
        const { text } = itemAt(passages, end);
        const sentence = texts.get(text) ?? this.tokenised(text);
        texts.set(text, sentence);
        count += sentence.tokens.length;
      }
      const group = passages.slice(first, end);
      const { sentences, noteOf } = await this.encode(
        texts,
        group.flatMap(({ context }) => context),
        options,
      );
      let [endings, carries, places]: [Endings[], Float32Array[], ScoredRows['places'][number][]] = [[], [], []];
      for (const [at, { context, text }] of group.entries()) {
        const { states = [], wordEnds = [] } = sentences.get(text) ?? {};
        const words = options.prefixes ? wordEnds : [];
        const ends = words.at(-1) === states.length ? words : [...words, states.length];
        const [start, carry] = [carries.length, carryOf(context.map(noteOf))];
        endings.push({ states, ends });
        while (carries.length < start + ends.length) carries.push(carry);
        places.push({ index: first + at, start, end: start + words.length, whole: carries.length - 1 });
        if (carries.length < ROWS_PER_HEAD_RUN && at < group.length - 1) continue;
        const rows = poolPrefixes(endings);
        yield { prefixes: rows.prefixes, places, scored: await this.scoreHead.run(rows, carries) };
        [endings, carries, places] = [[], [], []];
      }
      first = end;
    }
  }

  async carryAfter(context: Passage['context']): Promise<Float32Array> {
    const { noteOf } = await this.encode(new Map(), context, {});
    return carryOf(context.map(noteOf));
  }

  async close(): Promise<void> {
    await Promise.all([this.encoder.close(), this.scoreHead.close()]);
  }

  private tokenised(text: string): TokenisedSentence {
    const sentence = this.tokenizer.sentence(text);
    if (sentence.tokens.length === 0) throw new RangeError('The scorer was given an empty text.');
    return sentence;
  }

  /** The states of `texts`, and the notes of `context`. */
  private async encode(
    texts: ReadonlyMap<string, TokenisedSentence>,
    context: readonly string[],
    { recurring, signal }: Omit<ReadOptions, 'emotions'>,
  ) {
    signal?.throwIfAborted();
    const notes = new Map(context.map((text) => [text, this.notes.get(text)]));
    const sentences = new Map([...texts.keys()].map((text) => [text, this.recurring.get(text)]));
    const unread = new Set([...sentences, ...notes].flatMap(([text, known]) => (known ? [] : [text])));
    const items = [...unread].map((text) => ({ text, ...(texts.get(text) ?? this.tokenised(text)) }));
    const wholes = new Map<string, Pooled>();
    for await (const batch of this.encoder.encode(items, signal)) {
      const { prefixes } = poolPrefixes(batch.map(({ states }) => ({ states, ends: [states.length] })));
      batch.forEach(({ item, states }, row) => {
        wholes.set(item.text, itemAt(prefixes, row));
        if (texts.has(item.text)) sentences.set(item.text, { ...item, states });
        // Copies, since a view would keep its whole pass alive.
        if (recurring) this.recurring.set(item.text, { ...item, states: states.map((state) => state.slice()) });
      });
    }
    const fresh = wholes.size > 0 ? await this.scoreHead.notesOf(rowsOf([...wholes.values()])) : [];
    [...wholes.keys()].forEach((text, row) => {
      notes.set(text, fresh[row]);
      this.notes.set(text, fresh[row]);
    });
    return { sentences, noteOf: (text: string) => notes.get(text) ?? new Float32Array() };
  }
}
