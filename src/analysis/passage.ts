import type { TextFormat } from '../core/sentence';
import type { Span } from '../core/span';
import { readProse, wordSpans } from '../text/prose';

/** A piece of source with the prose in it, to be rewritten or completed as one. */
export interface Passage {
  readonly source: string;
  readonly format: TextFormat;
  readonly text: string;
  /** The place in `source` of each of `wordsOf(text)`. */
  readonly words: readonly Span[];
}

export function passageOf(source: string, format: TextFormat): Passage {
  const sentences = readProse(source, format);
  return { source, format, text: sentences.map(({ text }) => text).join(' '), words: sentences.flatMap(wordSpans) };
}
