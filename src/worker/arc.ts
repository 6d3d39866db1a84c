import { setImmediate } from 'node:timers/promises';
import { rounded } from '../analysis/trajectories';
import type { Emotion } from '../core/emotions';
import type { Sentence } from '../core/sentence';
import type { Arc } from '../protocol/webview';
import type { ProseDocument } from '../text/prose-document';
import type { CachedReader } from './cached-reader';

/** About a second's work, after which the chart is brought up to date. */
const SENTENCES_PER_TURN = 64;
const SENTENCES_BETWEEN_PAUSES = 250;

/** A document's arc at one version, filled in a turn at a time. */
export class GrowingArc {
  private sentences?: Sentence[];
  /** Kept here as well as in the cache, which a very long document overflows. */
  private scores: (number | undefined)[] = [];

  constructor(
    private readonly document: ProseDocument,
    readonly emotion: Emotion,
    private readonly isCurrent: () => boolean,
  ) {}

  /** Null once the document has changed. */
  async grow(reader: CachedReader, signal?: AbortSignal): Promise<Arc | null> {
    const sentences = (this.sentences ??= await this.parse(signal));
    if (!sentences) return null;
    const waiting = () =>
      sentences.filter(
        ({ text, skipped }, index) =>
          !skipped && (this.scores[index] ??= reader.knownScore(text, this.emotion)) === undefined,
      );
    await reader.score(
      waiting()
        .slice(0, SENTENCES_PER_TURN)
        .map(({ text }) => text),
      'background',
      signal,
    );
    return {
      emotion: this.emotion,
      waiting: waiting().length,
      starts: sentences.map(({ start }) => start),
      ends: sentences.map(({ end }) => end),
      scores: sentences
        .map((_, index) => this.scores[index])
        .map((score) => (score === undefined ? null : rounded(score))),
    };
  }

  private async parse(signal?: AbortSignal): Promise<Sentence[] | undefined> {
    const sentences: Sentence[] = [];
    for (const sentence of this.document.sentences()) {
      if (sentences.push(sentence) % SENTENCES_BETWEEN_PAUSES > 0) continue;
      await setImmediate();
      signal?.throwIfAborted();
      if (!this.isCurrent()) return undefined;
    }
    return sentences;
  }
}
