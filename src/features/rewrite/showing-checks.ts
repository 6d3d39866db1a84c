/** What a version is held to when it is to show a feeling that its original names. */
import { countOf } from '../../base';
import { isContentWord, namesIn, stemOf, stemsIn, wordsIn } from '../../base/lexicon';
import { isFeelingWord, toldIn } from '../../emotion';
import { swapsIn, type Check } from './checks';
import { keepsNames, keepsNumbers } from './facts';
import { changedWords } from './taste';

/** The least share of the original's other content words that a version must keep. */
const MIN_KEPT = 0.6;
/** Without a content word, it takes this many to show anything: "over and over". */
const MIN_SMALL_WORDS = 3;

/** The words that only carry a named feeling, and so go with it: "a great wave of relief washed over her". */
const CARRIERS =
  /\b(?:fe(?:el|els|eling|lt)|seem\w*|became|gr[eo]w\w*|getting|made|makes?|fill\w*|full|swept|overc[ao]me|overwhelm\w*|crept|(?:went|ran|came) (?=through|over)|wave|pang|stab|rush|flash|sense|deep|great|sudden|pure|sheer|\w+ly)\b/gi;
/** Stands where a feeling was named, so that the verb of "Anger flared" can go with it. */
const NAMED = '§';
const ITS_VERB = /§ (?:\w+ed|rose|lit|shot|took|hit|struck)\b/g;
/** These name a feeling even with a word that is on no list. */
const NAMING =
  /\b(?:(?:sense|feeling|look|expression|air|picture|mask|wave|surge|pang|rush|mix|mixture|flash) of|(?:with|in) (?:\w+ )?\w{3,}(?:ness|ation|ment|ity|ence|ance)|emotions?|feelings?|fe(?:els?|lt) (?:so |very |quite )?\w+(?:ed|ful|less|ous|y)|(?:not|n't|cannot) (?:stand|abide) (?!up|still|straight))\b/gi;
const STATE = /\b(?:am|is|are|was|were|been|feels?|felt|seem(?:s|ed)?|looked) (?:so |very |quite |\w+ly )?(\w+)/gi;
const UNDONE = /\b(?:(?:not|n't) (?:bring \w+sel(?:f|ves)|bear)|refused?|unable) to (\w+)/gi;
const REPEATS = /\b(?:twice|(?:three|four|five) times|(?:second|third) time)\b/gi;

const withoutNamed = (text: string, standIn = '') =>
  toldIn(text).reduceRight((rest, { start, end }) => rest.slice(0, start) + standIn + rest.slice(end), text);

/** The share of what a sentence says besides its feeling that a version lacks. */
export function shareLost(original: string, rewrite: string): number {
  const [facts, present] = [
    [...stemsIn(withoutNamed(original, NAMED).replace(ITS_VERB, '').replace(CARRIERS, ''))],
    stemsIn(rewrite),
  ];
  return facts.filter((stem) => !present.has(stem)).length / Math.max(1, facts.length);
}

/** A version's content words that its original lacks, in lower case. */
export function newWordsIn(original: string, rewrite: string): string[] {
  const known = new Set(wordsIn(original.toLowerCase()));
  return wordsIn(rewrite.toLowerCase()).filter((word) => isContentWord(word) && !known.has(word));
}

const namesNone: Check = ({ text }, rewrite) =>
  toldIn(rewrite).length === 0 &&
  !newWordsIn(text, rewrite).some(isFeelingWord) &&
  countOf(NAMING, rewrite) <= countOf(NAMING, withoutNamed(text));

/** One new word in the old one's place, or after "was", is only another name for the feeling, unless it is being done. */
const addsAnAct: Check = ({ text }, rewrite) => {
  const [word, ...others] = newWordsIn(text, rewrite).filter((each) => !each.endsWith('ly'));
  if (word === undefined) return changedWords(text, rewrite).added.length >= MIN_SMALL_WORDS;
  if (others.length > 0 || word.endsWith('ing')) return true;
  const isSwap = swapsIn(text, rewrite).some(({ from, to }) => to.toLowerCase() === word && !from.includes(' '));
  return !isSwap && !Array.from(rewrite.toLowerCase().matchAll(STATE), ([, state]) => state).includes(word);
};

/** One who "felt guilty about leaving" did leave, and one who "was afraid to leave" may not have. */
const keepsDeeds: Check = ({ text }, rewrite) =>
  Array.from(rewrite.matchAll(UNDONE)).every(
    ([, verb = '']) => !stemsIn(text).has(stemOf(verb)) || text.includes(`to ${verb}`),
  );

/** "Mara was furious" must not become "She shouted at Mara". */
const keepsSubject: Check = ({ text, isCommon }, rewrite) => {
  const [name] = namesIn(withoutNamed(text, 'it'), isCommon);
  const isFirst =
    name !== undefined && !/\b(?:i|me|he|him|she|her|they|them)\b/i.test(text.slice(0, text.indexOf(name)));
  return !isFirst || !/^(?:I|He|She|They)\b/.test(rewrite);
};

/** By what a version that fails the check has done. Each takes the place of the usual check of that name, if there is one. */
export const SHOWING_CHECKS: Record<string, Check> = {
  // "She read it twice" shows a feeling, and changes no number.
  'a number, date or amount': (original, rewrite) =>
    keepsNumbers(original, rewrite) || keepsNumbers(original, rewrite.replace(REPEATS, 'again')),
  // The "Joy" of "Joy filled her" is nobody.
  'a name': (original, rewrite) => keepsNames({ ...original, text: withoutNamed(original.text, 'it') }, rewrite),
  'too many words': ({ text }, rewrite) => 1 - shareLost(text, rewrite) >= MIN_KEPT,
  'whose feeling it is': keepsSubject,
  'a deed': keepsDeeds,
  'a named feeling': namesNone,
  'a synonym': addsAnAct,
};
