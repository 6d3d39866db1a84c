/** What the generator is asked after each sentence of a scene. The probes are trained on exactly this. */
import { capitalised, sumOf } from '../../base';
import type { Inquiry, Vocabulary } from '../../models/generator';
import type { ModelSize } from '../../models/sizes';
import type { Scene } from './types';

/** Raise it when the questions or the cues change: the probes then have to be trained again. */
export const QUESTIONS_VERSION = 1;

/** A longer scene is read in windows, each of which begins with the end of the last. A long sentence stretches its window. */
const WINDOW_TOKENS = 384;
const CARRIED_TOKENS = 96;

/**
 * Heads that have nothing to look at rest on the start token, and in the large generator on the token after it. Hiding that
 * one forces them onto the sentence, and nearly triples their outputs.
 */
const SINK_TOKENS: Record<ModelSize, number> = { small: 0, medium: 0, large: 1 };

/** Each statement's answers, and each character's, in the order in which their probes take them. */
export interface Sorted<Answer> {
  readonly statements: readonly (readonly Answer[])[];
  readonly characters: readonly (readonly Answer[])[];
}

/**
 * Two inquiries for each sentence. The questions of the first attend to that sentence alone, which tells what it says
 * far better than questions that see the whole scene. The second names each character after all that has been read.
 */
export function inquiriesOf(
  { sentences, characters, statements }: Scene,
  vocabulary: Vocabulary,
  size: ModelSize,
): Inquiry[][] {
  const line = (text: string) => ['\n', capitalised(text)].flatMap((part) => vocabulary.encode(part));
  const names = characters.map(line);
  const claims = statements.map((statement) => line(statement.replace(/[.!?\s]+$/, '')));
  const twice = (questions: number[][], ending: string) =>
    questions.flatMap((tokens) => [tokens, [...tokens, ...vocabulary.encode(ending)]]);
  const questions = [...twice(claims, '.'), ...twice(names, ' left.')];
  let window: number[][] = [];
  const lengthOf = (some: number[][]) => sumOf(some, ({ length }) => length);
  return sentences.map((sentence, index) => {
    const own = vocabulary.encode(index > 0 ? ` ${sentence}` : sentence);
    if (lengthOf(window) + own.length > WINDOW_TOKENS)
      window = window.filter((_, at) => lengthOf(window.slice(at)) <= CARRIED_TOKENS);
    window.push(own);
    const text = window.flat();
    return [
      { text, questions, hidden: { start: SINK_TOKENS[size], end: text.length - own.length } },
      { text, questions: names },
    ];
  });
}

/** Sorts what one sentence's inquiries gave. */
export function sorted<Answer>([narrow = [], wide = []]: readonly (readonly Answer[])[]): Sorted<Answer> {
  const pairs = Array.from({ length: narrow.length / 2 }, (_, index) => narrow.slice(2 * index, 2 * index + 2));
  const statements = pairs.slice(0, pairs.length - wide.length);
  return { statements, characters: wide.map((answer, at) => [...(pairs[statements.length + at] ?? []), answer]) };
}
