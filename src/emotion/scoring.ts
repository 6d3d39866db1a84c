import { itemAt, type Sentence } from '../base';
import { EMOTIONS, isAmong, isBuiltIn, type Emotion } from './emotions';
import { keyOf, type Passage } from './passage';
import type { Reading, ScorerProvider, SummaryCache } from './scorer';
import { layoutOf, summariseSentence, type Layout, type SentenceSummary } from './sentence-summary';

export interface SummarySource {
  readonly cache: SummaryCache;
  readonly models: Pick<ScorerProvider, 'emotions' | 'provenance'>;
  /** With the prefixes. It is called only for what the cache lacks. */
  readonly read: (
    passages: readonly Passage[],
    emotions: readonly Emotion[],
    signal?: AbortSignal,
  ) => Promise<Reading[]>;
}

/**
 * The summaries of a list of sentences: at once those that were read before, and the others in turns, in order.
 *
 * They hold every built-in emotion, and only the learned ones that are wanted. So learning or removing an emotion costs
 * nothing to a book that does not show it.
 */
export class Scoring {
  /** Undefined where a sentence is skipped, or still waits. */
  readonly summaries: (SentenceSummary | undefined)[];
  private pending: number[];
  private readonly layout: Layout;
  private readonly learned: string;

  constructor(
    private readonly source: SummarySource,
    private readonly sentences: readonly (Passage & Pick<Sentence, 'skipped'>)[],
    wanted: readonly Emotion[] = [],
  ) {
    const emotions = [
      ...EMOTIONS,
      ...source.models.emotions.filter((each) => !isBuiltIn(each) && wanted.includes(each)),
    ];
    this.layout = layoutOf(emotions);
    this.learned = source.models.provenance(emotions).learned ?? '';
    this.summaries = sentences.map(() => undefined);
    this.pending = this.lookUp([...sentences.keys()].filter((index) => !sentences[index]?.skipped));
  }

  get waiting(): number {
    return this.pending.length;
  }

  /** Itself, or one that has these emotions too. */
  including(emotions: readonly Emotion[]): Scoring {
    const lacks = emotions.some((each) => !this.layout.has(each) && isAmong(this.source.models.emotions, each));
    return lacks ? new Scoring(this.source, this.sentences, [...this.layout.keys(), ...emotions]) : this;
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
    const passages = indices
      .map((index) => itemAt(this.sentences, index))
      .map(({ context, text }) => ({ context, text }));
    const readings = passages.length > 0 ? await this.source.read(passages, [...this.layout.keys()], signal) : [];
    const fresh = passages.map(({ text }, at) => summariseSentence(text, itemAt(readings, at), this.layout));
    this.source.cache.put(fresh.map(({ values }, at) => [this.keyAt(itemAt(indices, at)), values]));
    indices.forEach((index, at) => (this.summaries[index] = fresh[at]));
    this.pending = this.pending.filter((index) => !this.summaries[index]);
  }

  /** Takes in what has been scored elsewhere. */
  catchUp(): void {
    this.pending = this.lookUp(this.pending);
  }

  /** Gives those that the cache lacks. */
  private lookUp(indices: readonly number[]): number[] {
    const found = this.source.cache.get(this.keysAt(indices));
    return indices.filter((index, at) => {
      const values = found[at];
      return !(this.summaries[index] = values && { layout: this.layout, values });
    });
  }

  /** One at a time, since each holds nine sentences. */
  private *keysAt(indices: readonly number[]): Generator<string> {
    for (const index of indices) yield this.keyAt(index);
  }

  private keyAt(index: number): string {
    return this.learned + keyOf(itemAt(this.sentences, index));
  }
}
