import { countOf, straightened } from '../../base';
import { lettersOf, wordsIn } from '../../base/lexicon';
import { wordChanges } from '../../base/word-changes';

/** What small models reach for first. */
const STOCK_PHRASES = new RegExp(
  String.raw`\b(?:${[
    'heart (?:was )?(?:rac|beating|heavy|pound|hammer|thump|skipp|sank|sink|swell|flutter)',
    '(?:racing|pounding|heavy) heart',
    "(?:could ?n(?:'|o)t|can't|cannot) help but",
    '(?:shivers?|chills?) (?:\\w+ )?down',
    'bated breath',
    'cold sweat',
    'butterflies in',
    '(?:knot|pit) (?:in|of) \\w+ stomach',
    'sigh of relief',
    'weight (?:lift|off)',
    'grit\\w+ \\w+ teeth',
    'a (?:\\w+ing )?(?:sense|wave|surge|mix|mixture|pang) of',
    'a testament to',
    'nothing short of',
    'unwavering',
    'steely',
    'whatever it takes',
    'no matter (?:what|the)',
    'come what may',
    'against all odds',
    'beacon of',
    'awe-inspiring',
    'breathtaking',
    'tears of joy',
    'over the moon',
    'like a leaf',
    'for what (?:felt|seemed) like',
    'at the end of the day',
  ].join('|')})`,
  'gi',
);
const SHOUTED = /\p{Lu}{3,}/gu;
const MAX_GROWTH = 1.8;
const WORDS_ALWAYS_ALLOWED = 14;

const lengthOf = (text: string) => countOf(/\S+/g, text);

const FAULTS = {
  'a copy': (original, rewrite) =>
    lettersOf(original) === lettersOf(rewrite) && countOf(SHOUTED, rewrite) >= countOf(SHOUTED, original),
  'too long': (original, rewrite) =>
    lengthOf(rewrite) > Math.max(MAX_GROWTH * lengthOf(original), lengthOf(original) + WORDS_ALWAYS_ALLOWED),
  'a slip': (original, rewrite) => countOf(SLIPS, rewrite) > countOf(SLIPS, original),
  'a lost ending': (original, rewrite) =>
    /^\P{L}*\p{Lu}.*[.!?…]["')]*$/u.test(original) && !/[.!?…]["')]*$/.test(rewrite),
  'a lost capital': (original, rewrite) => /^\P{L}*\p{Lu}(?!\p{Lu})/u.test(original) && /^["'(]*\p{Ll}/u.test(rewrite),
} satisfies Record<string, (original: string, rewrite: string) => boolean>;

/** Marks that collide, a word said twice, the wrong article, and a word that cannot end a clause. */
const SLIPS =
  /[,;:] ?[,;:.!?]|[.!?],|\s[,.;:!?]|^[,.;:!?]|\b(?!had )(\w+) \1\b|\b[Aa] (?!one|eu)[aeio]|\b[Aa]n [^aeiouh\W\dA-Z]|\b(?:[Aa]n?|[Tt]he|my|your|our|their)(?:[,.;:!?]| (?:an?|the|and|of|to)\b)/g;

/** The first thing that would make an editor strike a rewrite out, if any. */
export function faultOf(original: string, rewrite: string): keyof typeof FAULTS | undefined {
  return (Object.keys(FAULTS) as (keyof typeof FAULTS)[]).find((name) => FAULTS[name](original, rewrite));
}

/** One that `given`, the user's own text, lacks. */
export function hasStockPhrase(text: string, given: string): boolean {
  return countOf(STOCK_PHRASES, straightened(text)) > countOf(STOCK_PHRASES, straightened(given));
}

/** The words that a rewrite takes out and those that it puts in, in lower case. */
export function changedWords(original: string, rewrite: string): { removed: string[]; added: string[] } {
  const changes = wordChanges(original, rewrite, (word) => straightened(word).toLowerCase());
  const wordsAt = (text: string, side: 'removed' | 'added') =>
    changes.flatMap(({ [side]: { start, end } }) => wordsIn(text.slice(start, end).toLowerCase()));
  return { removed: wordsAt(original, 'removed'), added: wordsAt(rewrite, 'added') };
}
