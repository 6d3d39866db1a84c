import { isContentWord, lettersOf, stemOf, stemsIn, wordsIn } from '../../base/lexicon';
import { changedWordCount } from '../../base/word-changes';
import { directionOf, EMOTION_WORDS, EMOTIONS, heightOf, type Scores } from '../../emotion';
import type { Draft } from './drafts';
import { doubtsAbout } from './objections';
import type { Original } from './original';
import { changedWords, hasStockPhrase } from './taste';
import type { Direction } from './types';

export type Traits = ReturnType<typeof traitsOf>;

/** A move counts less and less beyond this. */
const CLEAR_MOVE = 0.2;

const FEELINGS = new Set(
  [
    ...EMOTION_WORDS.map(({ word }) => word),
    ...EMOTIONS.flatMap((emotion) => [emotion, directionOf(emotion, 'upper').replace('more ', '')]),
  ].map(stemOf),
);
const ADVERB = /(?<!on|ear|fami|rep|supp|app|like|dai|week|month|ho|ug|^f|bel|ral)ly$/;
const PERSON = /\b(?:i|we|you|he|she|they)\b/gi;

/** What the ranker knows of a version. A trait that only one kind of rewrite has is 0 for the other. */
export function traitsOf(
  original: Original,
  { emotion }: Direction,
  { text, scores, move, surprise = 0, place = 0 }: Draft & { readonly scores: Scores; readonly move: number },
) {
  const { removing, charged } = original;
  const [stems, present] = [stemsIn(original.text), stemsIn(text)];
  const lost = [...stems].filter((stem) => !present.has(stem) && !charged.has(stem)).length;
  const added = [...present].filter((stem) => !stems.has(stem)).length;
  const newWords = changedWords(original.text, text).added.filter((word) => !stems.has(stemOf(word)));
  const changed = changedWordCount(original.text, text);
  const persons = (of: string) => String(of.toLowerCase().match(PERSON)?.[0]);
  return {
    move: Math.tanh(move / CLEAR_MOVE),
    feelingLeft: removing && emotion !== 'valence' ? heightOf(emotion, scores[emotion] ?? 0) : 0,
    surprise: Math.log1p(surprise),
    surprisePerChange: surprise / (changed + 2) / 2,
    place: Math.log1p(place),
    changes: Math.log1p(changed),
    lostInAdding: removing ? 0 : Math.sqrt(lost),
    lostInRemoving: removing ? lost / Math.max(1, stems.size) : 0,
    addedInAdding: removing ? 0 : Math.sqrt(added),
    addedInRemoving: removing ? Math.sqrt(added) : 0,
    namesFeeling: Number(!removing && newWords.some((word) => FEELINGS.has(stemOf(word)))),
    addsAdverb: Number(newWords.some((word) => ADVERB.test(word))),
    stockPhrase: Number(hasStockPhrase(text, original.text)),
    tackedOn: Number(lettersOf(text).startsWith(lettersOf(original.text))),
    repeats: Number(repeatsIn(text) > repeatsIn(original.text)),
    otherSubject: Number(!removing && persons(text) !== persons(original.text)),
    doubts: doubtsAbout(original, text),
  };
}

/** How many of its content words have come before. */
function repeatsIn(text: string): number {
  const stems = wordsIn(text).filter(isContentWord).map(stemOf);
  return stems.length - new Set(stems).size;
}
