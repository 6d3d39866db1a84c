import head from '../../../../models/books/grip.json';
import { countOf } from '../../../base';
import { applied, EMOTIONS, scoreIn } from '../../../emotion';
import type { BookSentence } from '../book';
import { wordsIn, type ScoredBook } from '../scored-book';

/** A recapitulation scores as the events that it recalls. Its tenses and persons give it away. */
const WORDINGS = [
  /\bhad\b/g,
  /\b(?:was|were)\b/g,
  /\b(?:you|your)\b/gi,
  /\b(?:he|she|his|her|him)\b/gi,
  /\b(?:then|after\w*|that)\b/gi,
  /[?!]/g,
];
/** In words. */
const LONG_SPEECH = 600;
/**
 * The fitted ratings are of 200 words at a time, so they cannot show that a reader tires of one voice. A speech of more
 * words than `from` loses grip, and all of `cost` at twice that length.
 */
const MONOLOGUE = { from: 300, cost: 0.85 };
/** Two roots of each score, the wordings, three lengths and a constant. */
const WIDTH = 2 * EMOTIONS.length + WORDINGS.length + 4;

/**
 * For each sentence, how well it holds a reader: about 0 where a story stands still and 2 where much is at stake. Only
 * its mean over a passage tells anything. Tension alone takes quiet grief for dullness, so it is a linear function of
 * all the scores. bench/training/fit-grip.ts fits it.
 */
export function gripOf(book: ScoredBook, weights: readonly number[] = head.weights): (number | undefined)[] {
  return mapGripFeatures(book, (features, speechLength) => {
    const weariness = Math.min(1, Math.max(0, speechLength - MONOLOGUE.from) / MONOLOGUE.from);
    return applied(weights, features) - MONOLOGUE.cost * weariness;
  });
}

/** The list of features is used again for the next sentence. */
export function mapGripFeatures<Result>(
  book: ScoredBook,
  use: (features: Float32Array, speechLength: number) => Result,
): (Result | undefined)[] {
  const { sentences, summaries } = book;
  const words = sentences.map((_, index) => wordsIn(book, [index]));
  /** For each sentence, the words of the run around it that agrees with it in something. */
  const lengthsOf = (keyOf: (sentence: BookSentence) => unknown) => {
    let run = { key: {} as unknown, words: 0 };
    const runs = sentences.map((sentence, index) => {
      const key = keyOf(sentence);
      if (key !== run.key) run = { key, words: 0 };
      run.words += words[index] ?? 0;
      return run;
    });
    return runs.map((each) => each.words);
  };
  const paragraphs = lengthsOf(({ paragraph }) => paragraph);
  const speeches = lengthsOf(({ speaker, paragraph }) => speaker ?? paragraph);
  const features = new Float32Array(2 * WIDTH);
  return sentences.map(({ text, speaker }, index) => {
    const [summary, length = 1] = [summaries[index], words[index]];
    if (!summary) return undefined;
    features.fill(0);
    // Speech and narration have weights of their own, since small talk scores higher than a dull description.
    let at = speaker === undefined ? 0 : WIDTH;
    for (const emotion of EMOTIONS) {
      const score = scoreIn(summary, emotion);
      features[at++] = emotion === 'valence' ? score : Math.sqrt(score);
      features[at++] = emotion === 'valence' ? Math.abs(score) : Math.sqrt(Math.sqrt(score));
    }
    for (const pattern of WORDINGS) features[at++] = Math.sqrt(countOf(pattern, text) / length);
    const speech = Math.min(speeches[index] ?? 0, LONG_SPEECH) / LONG_SPEECH;
    features.set([Math.log(length), Math.log(paragraphs[index] ?? 1), speech, 1], at);
    return use(features, speaker === undefined ? 0 : (speeches[index] ?? 0));
  });
}
