import { itemAt, type Sentence } from '../base';
import type { Emotion } from './emotions';
import type { Reading, SummaryCache } from './scorer';
import { layoutOf, summariseSentence, type Layout, type SentenceSummary } from './sentence-summary';

export interface SummarySource {
  readonly cache: SummaryCache;
  /** Those that the cache was opened for. */
  readonly emotions: readonly Emotion[];
  /** Every emotion of each text, with its prefixes. It is called only for what the cache lacks. */
  readonly read: (texts: readonly string[], signal?: AbortSignal) => Promise<Reading[]>;
}

/** The summaries of a list of sentences: at once those that were read before, and the others in turns, in order. */
export class Scoring {
  /** Undefined where a sentence is skipped, or still waits. */
  readonly summaries: (SentenceSummary | undefined)[];
  private pending: number[];
  private readonly layout: Layout;

  constructor(
    private readonly source: SummarySource,
    private readonly sentences: readonly Pick<Sentence, 'text' | 'skipped'>[],
  ) {
    this.layout = layoutOf(source.emotions);
    this.summaries = sentences.map(() => undefined);
    this.pending = this.lookUp([...sentences.keys()].filter((index) => !sentences[index]?.skipped));
  }

  get waiting(): number {
    return this.pending.length;
  }

  /** Which of some sentences still wait. */
  waitingAmong(indices: readonly number[]): number[] {
    return indices.filter((index) => this.sentences[index] && !this.sentences[index].skipped && !this.summaries[index]);
  }

  advance(count: number, signal?: AbortSignal): Promise<void> {
    return this.score(this.pending.slice(0, count), signal);
  }

  /** Out of their turn. */
  async score(wanted: readonly number[], signal?: AbortSignal): Promise<void> {
    // Another process may have read them meanwhile.
    const indices = this.lookUp(this.waitingAmong(wanted));
    const texts = [...new Set(indices.map((index) => this.textAt(index)))];
    const readings = texts.length > 0 ? await this.source.read(texts, signal) : [];
    const fresh = new Map(texts.map((text, at) => [text, summariseSentence(text, itemAt(readings, at), this.layout)]));
    this.source.cache.put(Array.from(fresh, ([text, { values }]) => [text, values]));
    for (const index of indices) this.summaries[index] = fresh.get(this.textAt(index));
    this.pending = this.pending.filter((index) => !this.summaries[index]);
  }

  /** Gives those that the cache lacks. */
  private lookUp(indices: readonly number[]): number[] {
    const found = this.source.cache.get(indices.map((index) => this.textAt(index)));
    return indices.filter((index, at) => {
      const values = found[at];
      return !(this.summaries[index] = values && { layout: this.layout, values });
    });
  }

  private textAt(index: number): string {
    return itemAt(this.sentences, index).text;
  }
}
