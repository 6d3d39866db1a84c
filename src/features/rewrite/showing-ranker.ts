import { vocabularyOf, wordSet } from '../../base';
import type { Version } from './judge';
import type { Original } from './original';
import { newWordsIn, shareLost } from './showing-checks';
import type { Direction } from './types';

/** A shown feeling scores far lower than a named one, so its first traces count most. */
const FAINT = 0.05;
/** More new words than this are no more vivid, and likelier to be wrong. */
const ENOUGH_WORDS = 3;

/** Gestures that could close any sentence. */
const STOCK_GESTURE =
  /\b(?:throat (?:clos|tight)|(?:hands|knees|legs) went|could not (?:look|stop smil)|(?:eyes|face|cheeks) (?:fill|fell|shin|shon|widen|went|turn|burn|lit)|lump in|(?:deep|long) breath|clench\w+ \w+ (?:fists?|jaw)|(?:fists?|jaw) (?:clench|tighten|set))/i;

/** What almost any scene has. */
const SETTING = wordSet('door floor ground room wall table window air sight way other same');

/** How many things a version speaks of as known, such as "the book", that the story has not mentioned. */
function propsAdded({ text, neighbours }: Original, version: string): number {
  const known = vocabularyOf(`${text} ${neighbours}`);
  const things = Array.from(version.toLowerCase().matchAll(/\bthe (\p{L}+)/gu), ([, thing = '']) => thing);
  return things.filter((thing) => !known.has(thing) && !SETTING.has(thing)).length;
}

/** The log-odds that an author keeps a version that shows a feeling. The weights were set by reading versions. */
export function worthOfShown({ text, scores, traits }: Version, original: Original, { emotion }: Direction): number {
  // The original's score is a ceiling, so that a feeling that it denies is not sought.
  const felt = Math.min(scores[emotion] ?? 0, original.scores[emotion] ?? 0);
  const lean = Math.sign(original.scores.valence ?? 0) * (scores.valence ?? 0);
  return (
    -0.33 * Math.expm1(traits.surprise) +
    0.5 * Math.log(felt + FAINT) +
    0.8 * Math.min(lean, Math.abs(original.scores.valence ?? 0)) +
    0.35 * Math.min(newWordsIn(original.text, text).length, ENOUGH_WORDS) -
    2 * shareLost(original.text, text) -
    1.8 * propsAdded(original, text) -
    0.5 * Number(STOCK_GESTURE.test(text)) -
    1.2 * traits.stockPhrase -
    1.2 * traits.repeats -
    0.5 * traits.addsAdverb -
    0.2 * traits.doubts -
    traits.place
  );
}
