import { wordSet } from '../text/word-set';
import { straightened } from './splice';

/** Words that carry no fact. A capital on one of them marks the start of a sentence and not a name. */
const FUNCTION_WORDS = wordSet(`a about after again all already also although always am an and any anyone anything are
  as at be because been before being both but by can could despite did do does even ever every everyone everything for
  from had has have he her here hers him his how however i if in into is it its just let me more most much my never no
  nobody none not nothing now of oh on once one only or our out over please really she should since so some somehow
  someone something still such than thank thanks that the their them then there these they this those though through to
  too under until up us very was we well were what whatever when where which while who why will with without would yes
  yet you your`);
const NUMBER_WORDS = wordSet(`two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million
  billion dozen half twice second third fourth fifth sixth seventh eighth ninth tenth`);
const NEGATION = /\b(?:not|no|never|cannot|nobody|nothing|none|neither|nor)\b|n't\b/i;
const PERSONS = [/\b(?:i|me|my)\b/i, /\b(?:he|him|his)\b/i, /\b(?:she|her)\b/i];
const WORD = /\p{L}[\p{L}\p{M}]*(?:'\p{L}+)?/gu;
/** Takes Sadly and Slowly, and leaves Emily, Sally and Fred. */
const ADVERB_OR_PARTICIPLE = /^\p{L}{5,}(?:ly|ing|ed)$|[dekmpstwy]ly$/u;
const STEM_LETTERS = 5;

/** The least share of the original's content words that a rewrite must keep. */
const LEAST_KEPT = 0.55;

function wordsIn(text: string): string[] {
  return (straightened(text).match(WORD) ?? []).map((word) => word.replace(/'\p{L}+$/u, ''));
}

export function isContentWord(word: string): boolean {
  return /^\p{L}{2,}$/u.test(word) && !FUNCTION_WORDS.has(word.toLowerCase());
}

export function isNumberWord(word: string): boolean {
  return NUMBER_WORDS.has(word.toLowerCase());
}

/** The share of the original's content words that are in the rewrite, ignoring their endings. */
export function keptShare(original: string, rewrite: string): number {
  const stems = (text: string) =>
    new Set(
      wordsIn(text)
        .filter(isContentWord)
        .map((word) => word.toLowerCase().slice(0, STEM_LETTERS)),
    );
  const wanted = [...stems(original)];
  const present = stems(rewrite);
  return wanted.length === 0 ? 1 : wanted.filter((stem) => present.has(stem)).length / wanted.length;
}

/** Whether a rewrite keeps the original's names, numbers, negation, people, quotation marks and most of its words. */
export function keepsTheFacts(original: string, rewrite: string): boolean {
  const same = (measure: (text: string) => unknown) =>
    measure(straightened(original)) === measure(straightened(rewrite));
  return (
    same(numbersIn) &&
    same((text) => NEGATION.test(text)) &&
    same((text) => text.split('"').length) &&
    same((text) => text.split('?').length > 1) &&
    PERSONS.every((person, index) =>
      !person.test(original) ? index === 0 || !person.test(rewrite) : person.test(rewrite),
    ) &&
    hasTheNames(original, rewrite) &&
    hasTheNames(rewrite, original) &&
    keptShare(original, rewrite) >= LEAST_KEPT
  );
}

function numbersIn(text: string): string {
  const figures = text.match(/\p{Sc}|%|\d+(?:[.,:/-]\d+)*/gu) ?? [];
  return [...figures, ...wordsIn(text.toLowerCase()).filter(isNumberWord)].sort().join(' ');
}

/** A capitalised first word may or may not be a name, so it counts as one unless it is plainly an adverb or participle. */
function hasTheNames(from: string, to: string): boolean {
  const present = new Set(wordsIn(to.toLowerCase()));
  return wordsIn(from).every(
    (word, index) =>
      !/^\p{Lu}/u.test(word) ||
      !isContentWord(word) ||
      (/n$/.test(word) && from.includes(`${word}'t`)) ||
      present.has(word.toLowerCase()) ||
      (index === 0 && ADVERB_OR_PARTICIPLE.test(word)),
  );
}
