/** Checks on names, numbers and who is quoted. */
import { wordSet } from '../../base';
import { bare, isContentWord, isNumberOrDate, isParticiple, namesIn, wordsIn } from '../../base/lexicon';
import type { Check } from './checks';

const PARTS = /\p{Sc}|%|(?:(?<!\w)[-−+])?\d+(?:[.,:/-]\d+)*\p{L}*|\p{L}+|[,;:.!?]/gu;
const UNITS = wordSet(`second minute hour day night week month year pound dollar euro cent percent mile kilo kilogram
  kilometre kilometer metre meter litre liter degree tonne ton gram ounce inch foot feet yard acre kg km cm mm ml mg lb oz
  ft mph gb mb tb kb kw kwh pm`);
const SHORT_UNITS: Record<string, string> = { sec: 'second', min: 'minute', hr: 'hour', wk: 'week', yr: 'year' };
/** "Twenty long, weary minutes". */
const FARTHEST_UNIT = 4;
/** After these, "one" counts nothing. */
const BEFORE_PRONOUN = wordSet('no any every some each the this that which');
/** A rewrite may bring these in: "half afraid", "for the first time", "one dull page after another". */
const IDIOMATIC = wordSet('one first half');
/** The name of a file or a variable, typed without backticks. */
const IDENTIFIER = /(?<![\p{L}\p{N}])[\p{L}\p{N}]+(?:_[\p{L}\p{N}]+)+/gu;
const MARKS = /["[\]]|\((?=.*\))|(?<=\(.*)\)|(?<![\p{L}:])'|(?<!in|[sS]|:)'(?!\p{L})|(?<=(?:^|\s)'[^']*s)'(?!\p{L})/gu;

/** Oaths, insults and overstatements that only look like a name or a number. Taking a feeling out may drop them. */
const FIGURES_OF_SPEECH = new RegExp(
  String.raw`\b(?:${[
    "(?:oh|my|good|dear|thank|for|love of|to|by) (?:God|Lord|Christ|Heavens?)(?:'s)?|^(?:Jesus|Christ)(?= Christ|,)|God knows",
    'two-(?:faced|bit)|half[- ](?:baked|witted|wit|arsed|assed|hearted|mad|a brain)|(?:second|third)-rate',
    String.raw`(?:\w+-year-old|(?:first|second)[- ](?:year|grader))(?= (?:\w+ )?(?:could|would|can|knows)\b)`,
    String.raw`(?<=like |into |in )a (?:thousand|million)|(?:hundredth|millionth) time|(?:every|this|one) (?:single )?second`,
    String.raw`one (?:\w+ )?(?:thing|job)`,
  ].join('|')})\b`,
  'gi',
);

/** The check passes as well without the original's figures of speech, where a feeling is being taken out. */
export function literally(check: Check): Check {
  return (original, rewrite) =>
    check(original, rewrite) ||
    (original.removing && check({ ...original, text: original.text.replace(FIGURES_OF_SPEECH, 'so') }, rewrite));
}

/** In their order, with the words on either side. */
export function numbersIn(text: string): { number: string; unit?: string; before?: string; after?: string }[] {
  const parts: string[] = text.toLowerCase().match(PARTS) ?? [];
  const isNumber = (part: string, at: number) =>
    /[\d\p{Sc}%]/u.test(part) ||
    isNumberOrDate(part) ||
    (part === 'one' &&
      isContentWord(parts[at + 1] ?? '') &&
      !/^(?:might|may|must|shall)$/.test(parts[at + 1] ?? '') &&
      !BEFORE_PRONOUN.has(parts[at - 1] ?? ''));
  const places = [...parts.keys()].filter((at) => isNumber(parts[at] ?? '', at));
  return places.map((at, index) => {
    const following = parts.slice(at + 1, Math.min(at + 1 + FARTHEST_UNIT, places[index + 1] ?? Infinity));
    const end = following.findIndex((part) => part !== ',' && !isContentWord(part));
    const unit = (end < 0 ? following : following.slice(0, end))
      .map((word) => word.replace(/(?<=ch)es$|s$/, ''))
      .map((word) => (Object.hasOwn(SHORT_UNITS, word) ? (SHORT_UNITS[word] ?? word) : word))
      .find((word) => UNITS.has(word));
    return { number: parts[at] ?? '', unit, before: parts[at - 1], after: parts[at + 1] };
  });
}

/** Each stays, with its unit. One that moves past another takes a word beside it along, so that two cannot change places. */
export const keepsNumbers: Check = ({ text }, rewrite) => {
  const old = numbersIn(text);
  const fresh = numbersIn(rewrite).filter(
    ({ number, after = '' }) =>
      !IDIOMATIC.has(number) ||
      (number === 'half' && /^(?:an?|of|the)$/.test(after)) ||
      old.some((each) => each.number === number),
  );
  const [listed, relisted] = [old, fresh].map((all) => all.map(({ number }) => number));
  if (String(listed) === String(relisted)) return true;
  const staysBeside = (one: (typeof old)[number]) =>
    /\p{Sc}|%/u.test(one.number) ||
    (['before', 'after'] as const).some(
      (side) =>
        old.every((other) => other === one || other[side] !== one[side]) &&
        fresh.some((each) => each.number === one.number && each[side] === one[side]),
    );
  return String(listed?.sort()) === String(relisted?.sort()) && old.every(staysBeside);
};

export const keepsUnits: Check = ({ text }, rewrite) => {
  const fresh = numbersIn(rewrite);
  return numbersIn(text).every(
    ({ number, unit }) => !unit || fresh.some((each) => each.number === number && each.unit === unit),
  );
};

/** A name of several words stays in one piece. Names keep their order, so that nobody takes another's part. */
export const keepsNames: Check = ({ text, isCommon }, rewrite) => {
  const names = namesIn(text, isCommon);
  const line = ` ${wordsIn(rewrite).map(bare).join(' ')} `;
  // A name that was shouted may be lowered.
  const placeOf = (name: string) => (/^\p{Lu}{3,}$/u.test(name) ? line.toUpperCase() : line).indexOf(` ${name} `);
  // The person addressed, and a date, have no part to swap.
  const mayMove = (name: string) =>
    isNumberOrDate(name) || new RegExp(`^${name},|, ${name}[.!?]|\\d ${name}`).test(text);
  const places = [...new Set(names)].filter((name) => !mayMove(name)).map(placeOf);
  return (
    (text.match(IDENTIFIER) ?? []).every((name) => rewrite.includes(name)) &&
    names.every((name) => placeOf(name) >= 0) &&
    places.every((place, index) => place >= (places[index - 1] ?? 0)) &&
    !namesAnother(rewrite, text, isCommon)
  );
};

/** Whether a text has a name that `given` lacks. */
export function namesAnother(text: string, given: string, isCommon: (word: string) => boolean): boolean {
  const known = new Set(wordsIn(given.toLowerCase()).map(bare));
  const names = namesIn(text, (word) => isCommon(word) || isParticiple(word));
  return names.some((name) => wordsIn(name.toLowerCase()).some((word) => !known.has(word)));
}

/** The marks stay, and no word crosses one. */
export const keepsQuotations: Check = ({ text }, rewrite) => {
  const stretchesOf = (prose: string) => prose.split(MARKS).map((part) => wordsIn(part).filter(isContentWord));
  const [old, fresh] = [stretchesOf(text), stretchesOf(rewrite)];
  const crosses = (word: string, from: number) =>
    !fresh[from]?.includes(word) && fresh.some((words, at) => words.includes(word) && !old[at]?.includes(word));
  return (
    text.match(MARKS)?.join('') === rewrite.match(MARKS)?.join('') &&
    !old.some((words, at) => words.some((word) => crosses(word, at)))
  );
};
