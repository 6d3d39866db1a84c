import { groupBy } from '../../base/lists';
import type { Span } from '../../base/span';
import { straightened, wordSet } from '../../base/words';
import type { BuiltInEmotion } from '../emotions';
import { FEELING_WORDS, type Wording } from './feeling-words';
import { OTHER_SENSES } from './other-senses';
import { phraseOf, type Phrase, type Sides } from './phrase';
import { actsOnPerson, isFelt, isFigurative, isHad, isManner, isSaidOfPerson, wellsUp } from './settings';

/** Words that name a feeling, and the scorer's emotion that is nearest to it. */
export interface NamedFeeling extends Span {
  readonly emotion: BuiltInEmotion;
}

/** How far a word's neighbours are read, in characters. It keeps the time for a word constant. */
const MAX_REACH = 70;
const WORD = /[\p{L}\p{M}]+/gu;
const OPENS_SENTENCE = /(?:^|(?<!\b(?:Mrs?|Ms|Dr|St))[.!?:…—]["')]* ?|["(]|(?<!\p{L})')[^\p{L}\p{N}]*$/u;
const ALSO_NAMES = wordSet('joy hope bliss merry');

const inflected = (word: string, ending: string) =>
  (/^[ei]/.test(ending) ? word.replace(/e$/, '') : word).replace(/(?<![aeo]|^sh)y$/, ending === 'ing' ? 'y' : 'i') +
  ending;
const adverbOf = (word: string) => (word.endsWith('ic') ? `${word}ally` : inflected(word.replace(/ble$/, 'b'), 'ly'));
const degreesOf = (word: string) => [word, ...['er', 'est'].map((end) => inflected(word.replace(/ad$/, 'add'), end))];
const tensesOf = (word: string) => [word, inflected(word, word.endsWith('y') ? 'es' : 's'), inflected(word, 'ed')];

/** The words of one that `isPlain` suggest the feeling even out of context. */
function phrasesOf(wording: Wording): (Phrase & { isPlain?: boolean })[] {
  const where = (list: string | undefined, formsOf: (word: string) => string[], fits: (sides: Sides) => boolean) => ({
    isPlain: ![isFelt, isFigurative, actsOnPerson].includes(fits),
    words: list?.split(/\s+/).flatMap(formsOf) ?? [],
    reach: (sides: Sides) => (fits(sides) ? { before: 0, after: 0 } : undefined),
  });
  const anywhere = () => true;
  const alone = (word: string) => [word];
  return [
    ...(wording.phrases ?? []).map(phraseOf),
    where(wording.adjectives, (word) => [...degreesOf(word), adverbOf(word), inflected(word, 'ness')], anywhere),
    where(wording.verbs, tensesOf, anywhere),
    where(wording.verbs, (word) => [inflected(word, 'ing')], anywhere),
    where(wording.nouns, (word) => [word, `${word}s`], anywhere),
    where(wording.states, degreesOf, isSaidOfPerson),
    where(wording.states, (word) => [adverbOf(word)], isManner),
    where(wording.figures, alone, isFigurative),
    where(wording.moods, alone, isHad),
    where(wording.sensations, alone, isFelt),
    where(wording.causes, tensesOf, actsOnPerson),
  ];
}

function byWord<Each extends Phrase>(all: readonly Each[]): Map<string, { phrase: Each }[]> {
  return groupBy(
    all.flatMap((phrase) => phrase.words.map((word) => ({ word, phrase }))),
    ({ word }) => word,
  );
}

function indexOfPhrases() {
  const feelings = Object.entries(FEELING_WORDS).flatMap(([emotion, wording]) =>
    phrasesOf(wording).map((phrase) => ({ ...phrase, emotion: emotion as BuiltInEmotion })),
  );
  return { feelings: byWord(feelings), otherSenses: byWord(OTHER_SENSES.map(phraseOf)) };
}

/** Made at first use, since every process and view loads this file. */
let phrases: ReturnType<typeof indexOfPhrases> | undefined;

function isName(spelt: string, sides: Sides): boolean {
  if (!/^\p{Lu}\p{Ll}/u.test(spelt)) return false;
  return !OPENS_SENTENCE.test(sides.before) || (ALSO_NAMES.has(spelt.toLowerCase()) && !wellsUp(sides));
}

/** In order, and disjoint. */
export function feelingsNamedIn(text: string): NamedFeeling[] {
  phrases ??= indexOfPhrases();
  const found: NamedFeeling[] = [];
  for (const { 0: spelt, index } of text.matchAll(WORD)) {
    const word = spelt.toLowerCase();
    const feelings = phrases.feelings.get(word);
    if (!feelings) continue;
    const end = index + spelt.length;
    const sides = {
      before: straightened(text.slice(Math.max(0, index - MAX_REACH), index)),
      after: straightened(text.slice(end, end + MAX_REACH)),
    };
    if (isName(spelt, sides) || phrases.otherSenses.get(word)?.some(({ phrase }) => phrase.reach(sides))) continue;
    for (const { phrase } of feelings) {
      const reach = phrase.reach(sides);
      if (!reach || index - reach.before < (found.at(-1)?.end ?? 0)) continue;
      found.push({ start: index - reach.before, end: end + reach.after, emotion: phrase.emotion });
      break;
    }
  }
  return found;
}

/** The words of a sentence that name a feeling, in order. It needs no model. */
export function toldIn(text: string): Span[] {
  return feelingsNamedIn(text).map(({ start, end }) => ({ start, end }));
}

/** The same words, as they are written. */
export function toldWords(text: string): string[] {
  return feelingsNamedIn(text).map(({ start, end }) => text.slice(start, end));
}

/** Whether a word in lower case suggests a feeling by itself, as "content" and "wonder" do, though it has other senses. */
export function isFeelingWord(word: string): boolean {
  phrases ??= indexOfPhrases();
  return phrases.feelings.get(word)?.some(({ phrase }) => phrase.isPlain) ?? false;
}
