import { InputError, singleSpaced, straightened, wordsOf, type Sentence, type Span } from '../../base';
import type { TextFormat } from '../../documents/kinds';
import { readProse, skipReasonOf, wordSpans } from '../../documents/prose/prose';
import { MAX_PASSAGE_LENGTH, MAX_SENTENCE_LENGTH } from '../../models/generator';
import type { Frame } from './types';

/** A piece of source with the prose in it, to be rewritten or completed as one. */
export interface Excerpt {
  readonly source: string;
  readonly format: TextFormat;
  readonly frame: Frame;
  /** Of `sentences`, with a space between them. */
  readonly text: string;
  readonly sentences: readonly Sentence[];
  /** The place in `source` of each of `wordsOf(text)`. */
  readonly words: readonly Span[];
}

/** A stretch of an excerpt that is rewritten by itself, with its place there. */
export type Part = Excerpt & Span;

const NO_FRAME: Frame = { before: '', after: '' };

/** An excerpt this short is rewritten as one sentence: a remark in it may then go whole. */
const MAX_WHOLE_LENGTH = 200;

export function excerptOf(source: string, format: TextFormat, frame = NO_FRAME): Excerpt {
  const framed = sentencesIn(source, format, frame);
  const isWithin = framed.length > 0 && framed.every(({ start, end }) => start >= 0 && end <= source.length);
  const sentences = isWithin || frame === NO_FRAME ? framed : readProse(source, format);
  const text = sentences.map((sentence) => sentence.text).join(' ');
  return { source, format, frame, text, sentences, words: sentences.flatMap(wordSpans) };
}

function sentencesIn(source: string, format: TextFormat, { before, after }: Frame): Sentence[] {
  return readProse(before + source + after, format)
    .map((sentence) => ({ ...sentence, start: sentence.start - before.length, end: sentence.end - before.length }))
    .filter(({ start, end }) => end > 0 && start < source.length);
}

/** Words must not wander over the end of a paragraph, a list item or a table's cell. */
export function isWhole({ source, text, sentences }: Excerpt): boolean {
  const isBroken = sentences.slice(1).some(({ start }, at) => /[\n|]/.test(source.slice(sentences[at]?.end, start)));
  return sentences.length === 1 || (text.length <= MAX_WHOLE_LENGTH && !isBroken);
}

export function partsOf(excerpt: Excerpt, whole = isWhole(excerpt)): Part[] {
  const { source, format, frame } = excerpt;
  if (whole) return [{ ...excerpt, start: 0, end: source.length }];
  return excerpt.sentences.map(({ start, end }) => {
    const around = { before: frame.before + source.slice(0, start), after: source.slice(end) + frame.after };
    return { ...excerptOf(source.slice(start, end), format, around), start, end };
  });
}

/** Its prose with the inline code put back, so that a writer does not take the gap for a slip. */
export function withCode({ source, text, words }: Excerpt): string {
  const codeBefore = (at: number) => /`[^`]+`/.exec(source.slice(words[at - 1]?.end ?? 0, words[at]?.start))?.[0];
  const shown = wordsOf(text).reduceRight((rest, { start }, at) => {
    const code = codeBefore(at);
    const space = /^[\p{L}\p{N}]/u.test(rest.slice(start)) ? ' ' : '';
    return code ? `${rest.slice(0, start)} ${code}${space}${rest.slice(start)}` : rest;
  }, text);
  return straightened(singleSpaced(shown));
}

/** Why an excerpt can be neither rewritten nor completed, as an `InputError`. */
export function checkExcerpt({ source, text, sentences }: Excerpt): void {
  const limit = (what: string, { length }: string, most: number) => {
    if (length > most) throw new InputError(`${what} has ${length} characters, and the writer takes at most ${most}.`);
  };
  for (const sentence of sentences) limit('A sentence', sentence.text, MAX_SENTENCE_LENGTH);
  limit('The text', text, MAX_PASSAGE_LENGTH);
  const reason = skipReasonOf(text || source);
  if (reason === 'not English') throw new InputError('The text is not English.');
  if (reason ?? !text) throw new InputError('The text has no words to work on.');
}
