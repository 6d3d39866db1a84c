import { InputError } from '../core/errors';
import { LONGEST_PASSAGE, LONGEST_SENTENCE } from '../core/rewriting';
import type { TextFormat } from '../core/sentence';
import type { Span } from '../core/span';
import { readProse, skipReasonOf, wordSpans } from '../text/prose';

/** A piece of source with the prose in it, to be rewritten or completed as one. */
export interface Passage {
  readonly source: string;
  readonly format: TextFormat;
  /** `sentences`, with a space between them. */
  readonly text: string;
  readonly sentences: readonly string[];
  /** The place in `source` of each of `wordsOf(text)`. */
  readonly words: readonly Span[];
}

export function passageOf(source: string, format: TextFormat): Passage {
  const read = readProse(source, format);
  const sentences = read.map(({ text }) => text);
  return { source, format, text: sentences.join(' '), sentences, words: read.flatMap(wordSpans) };
}

/** Why a passage can be neither rewritten nor completed, as an `InputError`. */
export function checkPassage({ source, text, sentences }: Passage): void {
  const limit = (what: string, { length }: string, most: number) => {
    if (length > most)
      throw new InputError(`${what} has ${String(length)} characters, and the writer takes at most ${String(most)}.`);
  };
  for (const sentence of sentences) limit('A sentence', sentence, LONGEST_SENTENCE);
  limit('The text', text, LONGEST_PASSAGE);
  const reason = skipReasonOf(text || source);
  if (reason === 'not English') throw new InputError('The text is not English.');
  if (reason ?? !text) throw new InputError('The text has no words to work on.');
}
