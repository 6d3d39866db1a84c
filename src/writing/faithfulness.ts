import { wordChanges } from '../core/word-changes';
import { bare, isContentWord, isDialect, isNumberOrDate, namesIn, stemOf, stemsIn, wordsIn } from './lexicon';
import type { Original } from './original';

type Check = (original: Original, rewrite: string) => boolean;

const NEGATION =
  /\b(?:not|no|never|cannot|nobody|nothing|none|neither|nor|hardly|[a-z]+n't|cant|dont|didnt|doesnt|wont|isnt|hasnt|havent|aint)\b/gi;
const HEDGE = /\b(?:may|might|[Pp]erhaps|[Mm]aybe|[Pp]robably|likely|[Rr]eportedly|[Aa]llegedly)\b/g;
/** Sarcasm uses these too, so they may go with it. */
const CONDITION = /\b(?:if|unless|could|possibly|seems?|seemed|apparently)\b/gi;
const CERTAINTY =
  /\b(?:will|shall|must|won't|going to|definitely|certainly|surely|undoubtedly|inevitabl[ey])\b|'ll\b/gi;
const PROMISE =
  /\b(?:promis(?:e[sd]?)|guarantee\w*|vow\w*|sw(?:ear|ore)\w*|pledg\w+|assure[sd]?|ensur\w+|commit(?:s|ted)?|refund\w*|compensat\w+)\b/gi;
const ADMISSION =
  /\b(?:sorry|apolog\w+|admit\w*|confess\w*|fault|mistakes?|errors?|blame\w*|liab\w+|neglig\w+|guilty|forgot\w*|oversight)\b/gi;
const UNIT =
  /(?<=(?:\d|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|teen|ty)[ -])(?:second|minute|hour|day|night|week|month|year|pound|dollar|euro|cent|percent|mile|kilo\w*|met(?:re|er)|lit(?:re|er)|degree|tonne|ton)s?\b/gi;
const DENIAL =
  /\b(?:unable|fail(?:s|ed|ing)? to|impossible|instead of|rather than|no longer|pretend\w*|suppos\w+ to)\b/gi;
const DENYING_PREFIX = /^(?:un|in|im|dis|mis|non)/;
const OPPOSITES = [
  'before after',
  'over under',
  'above below',
  'more less',
  'more fewer',
  'with without',
  'until since',
  'early late',
];
const CLAUSE_END = /[,;:.!?—]| (?:and|but|so|because) /;
const PRESENT = /\b(?:is|are|am|has|have|does|do)(?:n't)?\b|'(?:m|re|ve)\b/i;
const PAST = /\b(?:was|were|had|did|said)(?:n't)?\b/i;
const SPEAKER = /\b(?:i|im|me|my|myself|we|us|our|ourselves)\b/i;
const LISTENER = /\b(?:you|your|yourself)\b/i;
const THIRD_PERSONS = [/\b(?:he|him|his|himself)\b/i, /\b(?:she|her|herself)\b/i];

/** The least share of the original's content words that a rewrite must keep. */
const LEAST_KEPT = { adding: 0.6, removing: 0.2 };

const countOf = (pattern: RegExp, text: string) => text.match(pattern)?.length ?? 0;
const same =
  (measure: (text: string) => unknown): Check =>
  ({ text }, rewrite) =>
    measure(text) === measure(rewrite);
const addsNo =
  (pattern: RegExp): Check =>
  ({ text }, rewrite) =>
    countOf(pattern, rewrite) <= countOf(pattern, text);
const losesNo =
  (pattern: RegExp): Check =>
  ({ text }, rewrite) =>
    countOf(pattern, rewrite) >= countOf(pattern, text);

const CHECKS = {
  'a number, date or amount': same(numbersIn),
  'a unit': ({ text }, rewrite) => (text.match(UNIT) ?? []).every((unit) => stemsIn(rewrite).has(stemOf(unit))),
  'a name': keepsNames,
  'a quotation mark or bracket': same((text) =>
    text.match(/["[\]]|\((?=.*\))|(?<=\(.*)\)|(?<![\p{L}:])'|(?<!in|s|:)'(?!\p{L})/gu)?.join(''),
  ),
  'a negation': keepsNegation,
  'a reversal': keepsSense,
  'a word of time or place': keepsRelations,
  'a hedge': losesNo(HEDGE),
  'a condition': (original, rewrite) => original.removing || losesNo(CONDITION)(original, rewrite),
  'a certainty': addsNo(CERTAINTY),
  'a promise': addsNo(PROMISE),
  'an admission': addsNo(ADMISSION),
  'a question': ({ text, removing }, rewrite) => removing || text.includes('?') === rewrite.includes('?'),
  'a person': keepsPersons,
  'the tense': keepsTense,
  'a dialect or invented word': keepsOwnWords,
  'too many words': ({ text, removing }, rewrite) =>
    keptShare(text, rewrite) >= LEAST_KEPT[removing ? 'removing' : 'adding'],
} satisfies Record<string, Check>;

/** The first thing that a rewrite changes and must not, if any. */
export function breachOf(original: Original, rewrite: string): keyof typeof CHECKS | undefined {
  return (Object.keys(CHECKS) as (keyof typeof CHECKS)[]).find((name) => !CHECKS[name](original, rewrite));
}

/** The share of the original's content words that are in the rewrite, ignoring their endings. */
function keptShare(original: string, rewrite: string): number {
  const [wanted, present] = [[...stemsIn(original)], stemsIn(rewrite)];
  return wanted.length === 0 ? 1 : wanted.filter((stem) => present.has(stem)).length / wanted.length;
}

/** In their order, so that two cannot change places. */
function numbersIn(text: string): string {
  const parts = text.toLowerCase().match(/\p{Sc}|%|(?:(?<!\w)[-−+])?\d+(?:[.,:/-]\d+)*\p{L}*|\p{L}+/gu) ?? [];
  return parts.filter((part) => !/^\p{L}/u.test(part) || isNumberOrDate(part)).join(' ');
}

/** A name of several words stays in one piece, and names keep their order, so that nobody takes another's part. */
function keepsNames({ text, isCommon }: Original, rewrite: string): boolean {
  const wordsOf = (prose: string) => wordsIn(prose).map(bare);
  let rest = ` ${wordsOf(rewrite).join(' ')} `;
  const isNext = (name: string) => {
    // A name that was shouted may be lowered.
    const at = (name === name.toUpperCase() ? rest.toUpperCase() : rest).indexOf(` ${name} `);
    rest = rest.slice(at + name.length + 1);
    return at >= 0;
  };
  const known = new Set(wordsOf(text.toLowerCase()));
  const isKnown = (name: string) => wordsOf(name.toLowerCase()).every((word) => known.has(word));
  return namesIn(text, isCommon).every(isNext) && namesIn(rewrite, isCommon).every(isKnown);
}

/** A negation may go only with the whole remark that it is in: "I can't take it" may, and the "not" of a fact may not. */
function keepsNegation({ text, removing }: Original, rewrite: string): boolean {
  const present = stemsIn(rewrite);
  const isGone = ({ 0: word, index }: RegExpExecArray) => {
    const opening = text.slice(0, index).split(CLAUSE_END).at(-1) ?? '';
    const remark = [...stemsIn(opening + (text.slice(index + word.length).split(CLAUSE_END)[0] ?? ''))];
    const denied = [...stemsIn(text.slice(index + word.length))].slice(0, 2);
    const isLost = (stems: string[]) => stems.every((stem) => !present.has(stem));
    return (remark.length > 0 && isLost(remark)) || (denied.length === 2 && isLost(denied));
  };
  const mayGo = removing ? [...text.matchAll(NEGATION)].filter(isGone).length : 0;
  const lost = countOf(NEGATION, text) - countOf(NEGATION, rewrite);
  return lost >= 0 && lost <= mayGo;
}

/** A claim can be turned round without a "not". */
function keepsSense(original: Original, rewrite: string): boolean {
  const [old, fresh] = [original.text, rewrite].map((text) => new Set(wordsIn(text.toLowerCase())));
  const denies = (from = new Set<string>(), to = new Set<string>()) =>
    [...to].some((word) => {
      const root = word.replace(DENYING_PREFIX, '');
      return root.length > 3 && !from.has(word) && from.has(root) && !to.has(root);
    });
  return addsNo(DENIAL)(original, rewrite) && !denies(old, fresh) && !denies(fresh, old);
}

function keepsRelations({ text }: Original, rewrite: string): boolean {
  const gain = (word: string) => {
    const pattern = new RegExp(`\\b${word}\\b`, 'gi');
    return countOf(pattern, rewrite) - countOf(pattern, text);
  };
  return OPPOSITES.every((pair) => pair.split(' ').reduce((product, word) => product * gain(word), 1) >= 0);
}

/** A speaker may step into a mail or a report, but not into a story that is told without one. Nobody is given a sex. */
function keepsPersons({ text, context, removing }: Original, rewrite: string): boolean {
  const all = `${context} ${text}`;
  const isAddress = removing || PRESENT.test(text) || SPEAKER.test(all) || LISTENER.test(all);
  const holds = (person: RegExp, mayCome: boolean, mayGo: boolean) =>
    person.test(rewrite) ? person.test(all) || mayCome : !person.test(text) || mayGo;
  return (
    holds(SPEAKER, isAddress, removing) &&
    holds(LISTENER, removing, removing) &&
    THIRD_PERSONS.every((person) => holds(person, false, false))
  );
}

function keepsTense({ text }: Original, rewrite: string): boolean {
  return wordChanges(text, rewrite).every(({ removed, added }) => {
    const [from, to] = [text.slice(removed.start, removed.end), rewrite.slice(added.start, added.end)];
    const turns = (old: RegExp, fresh: RegExp) =>
      old.test(from) && !old.test(to) && fresh.test(to) && !fresh.test(text);
    return !turns(PAST, PRESENT) && !turns(PRESENT, PAST);
  });
}

/** Dialect may go with the remark that it is in. */
function keepsOwnWords({ text, rare, removing }: Original, rewrite: string): boolean {
  const present = new Set(wordsIn(rewrite.toLowerCase()));
  return wordsIn(text.toLowerCase()).every((word, index, words) => {
    const wentWithRemark = removing && !present.has(words.slice(index + 1).find(isContentWord) ?? '');
    return present.has(word) || !(rare.has(word) || (isDialect(word) && !wentWithRemark));
  });
}
