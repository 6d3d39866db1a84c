import { firstIndexWhere, touches, type Sentence, type Span, type TextEdit } from '../../base';
import { inContext, type SentenceInContext } from '../../emotion';
import { FORMATS, type TextFormat } from '../kinds';
import { placeSentences, readBlock, textOf, type BlockSentence } from './block-sentences';
import type { Format } from './format';
import type { Notice } from './notices';
import { Outline, type PlacedBlock } from './outline';
import { TextBuffer } from './text-buffer';

/** How many characters of outdated blocks may gather beyond one and a half times the document's length. */
const CACHE_SLACK = 200_000;

export interface Paragraph {
  readonly scene: number;
  /** If it is one, it has no sentences here. One that is switched off has no title. */
  readonly heading?: { readonly title?: string; readonly level: number };
  readonly sentences: readonly Sentence[];
}

/** A document being edited. It reads only the blocks that it is asked about, and answers as `readProse` would. */
export class ProseDocument {
  /** The texts of sentences that are not to be scored. */
  ignored: ReadonlySet<string> = new Set();
  private readonly text: TextBuffer;
  private readonly outline: Outline;
  /** Blocks by their text, in two generations: what goes unused for a whole generation is dropped. */
  private recent = new Map<string, BlockSentence[]>();
  private older = new Map<string, BlockSentence[]>();
  private recentLength = 0;

  constructor(
    source: string,
    readonly format: TextFormat,
    private readonly rules: Format = FORMATS[format],
  ) {
    this.text = new TextBuffer(source);
    this.outline = new Outline(this.text, rules);
  }

  get source(): string {
    return this.text.slice(0, this.length);
  }

  get length(): number {
    return this.text.length;
  }

  edit(edit: TextEdit): void {
    this.text.edit(edit);
    this.outline.update(edit.start);
  }

  /** The sentences that overlap or touch a span. */
  sentencesIn(span: Span): Sentence[] {
    const found: Sentence[] = [];
    for (const block of this.outline.from(span.start)) {
      if (block.start > span.end) break;
      found.push(...this.read(block).filter((sentence) => touches(sentence, span)));
    }
    return found;
  }

  /** The sentence at a cursor: within it, at either edge, or after the spaces that follow an unfinished one. */
  sentenceAt(offset: number): Sentence | undefined {
    let start = offset;
    while (/[^\S\r\n]/.test(this.text.slice(start - 1, start))) start--;
    const sentence = this.sentencesIn({ start, end: offset }).at(-1);
    return sentence && (offset <= sentence.end || !sentence.finished) ? sentence : undefined;
  }

  /** The sentence at a cursor, or those that a selection overlaps. */
  selectedBy(span: Span): Sentence[] {
    if (span.start === span.end) return [this.sentenceAt(span.start) ?? []].flat();
    return this.sentencesIn(span).filter(({ start, end }) => start < span.end && span.start < end);
  }

  /** One of its sentences, with those that it is read after. */
  inContext(sentence: Sentence): SentenceInContext {
    return inContext(sentence, this.sentencesBefore(sentence.start));
  }

  /** Finds the blocks down to an offset now, so that a later question is quick. */
  scanTo(offset: number): void {
    this.outline.scanTo(offset);
  }

  notices(): Notice[] {
    return this.outline.notices();
  }

  /** Reads as it goes. Start again after an edit. */
  *sentences(): Generator<Sentence> {
    for (const block of this.outline.from(0)) yield* this.read(block);
  }

  /** The same, a block at a time. */
  *paragraphs(): Generator<Paragraph> {
    for (const block of this.outline.from(0)) {
      const { kind, level = 1, scene, off } = block;
      if (kind !== 'heading' && kind !== 'label') yield { scene, sentences: this.read(block) };
      else if (off) yield { scene, heading: { level }, sentences: [] };
      else {
        const title = this.parse(block)
          .map(({ text }) => text)
          .join(' ');
        // A bare number is no sentence, but it is a title.
        const number = /\d+/.exec(this.text.slice(block.start, block.end))?.[0] ?? '';
        yield { scene, heading: { title: title || number, level }, sentences: [] };
      }
    }
  }

  private *sentencesBefore(offset: number): Generator<Sentence> {
    for (const block of this.outline.before(offset)) {
      const sentences = this.read(block);
      yield* sentences
        .slice(
          0,
          firstIndexWhere(sentences, ({ start }) => start >= offset),
        )
        .reverse();
    }
  }

  private read(block: PlacedBlock): Sentence[] {
    const sentences = placeSentences(this.parse(block), block);
    if (this.ignored.size === 0) return sentences;
    return sentences.map((sentence) =>
      this.ignored.has(sentence.text) ? { ...sentence, skipped: 'ignored' } : sentence,
    );
  }

  private parse(block: PlacedBlock): BlockSentence[] {
    const prefix = block.kind === 'prose' && !block.continued ? 'o' : 'c';
    const key = prefix + textOf(this.text, block);
    // The text is sliced from the key, which is a copy: a slice of the source would keep that whole version alive.
    const sentences = this.recent.get(key) ?? this.older.get(key) ?? readBlock(key.slice(1), block, this.rules);
    if (!this.recent.has(key)) this.remember(key, sentences);
    return sentences;
  }

  private remember(key: string, sentences: BlockSentence[]): void {
    if (this.recentLength > 1.5 * this.length + CACHE_SLACK) {
      this.older = this.recent;
      this.recent = new Map();
      this.recentLength = 0;
    }
    this.recent.set(key, sentences);
    this.recentLength += key.length;
  }
}
