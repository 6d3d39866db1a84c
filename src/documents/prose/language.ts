import { francAll } from 'franc-min';
import { wordSet, type SkipReason } from '../../base';
import { BORROWED, FOREIGN, PLAINLY_FOREIGN, WEAKLY_FOREIGN } from './foreign-words';

/** Frequent in English and its dialects, and no common word in the languages around it. */
const ENGLISH = wordSet(`the and that with you your she his him they them their this there what which who when where why
  how have has had were been would could should not but from it its are be our out about just very if or at to of my by
  got said like don't didn't can't won't it's i'm i'll i've ain't tha thee thou thy ye yer yo' dat dey wuz wid nae wi'`);
/** Beside one of these, "merci beaucoup" is an English speaker's flourish. */
const ENGLISH_OPINION = wordSet(`good great lovely wonderful amazing awful poor worst friendly helpful tasty dirty slow
  loved hated staff stay food`);
/** With this share of English function words, a text is English and no more is asked. */
const ENGLISH_SHARE = 0.12;
/** Otherwise it needs this many, and this share of, foreign function words or accented words in lower case ... */
const MIN_CLUES = 2;
const CLUE_SHARE = 0.15;
const MIN_WORDS = 4;
/** ... or this many different words in lower case and no English function word. Then its trigrams decide. */
const MIN_WORDS_WITHOUT_CLUES = 15;
/** franc gives the best language 1. English must fall below this, or below the stricter figure without clues. */
const MAX_ENGLISH_FIT = 0.95;
const MAX_ENGLISH_FIT_WITHOUT_CLUES = 0.8;
const SAMPLE_LENGTH = 600;

const LATIN_WORD = /\p{Script=Latin}+(?:'\p{Script=Latin}*)?/gu;
const ACCENTED = /^(?=\p{Ll}).*[^\p{ASCII}]/u;
const OTHER_LETTER = /[^\P{L}\p{Script=Latin}\p{Script=Common}]/gu;

/** Letters and emoji can be scored; bare numbers and punctuation cannot. */
export function hasWords(text: string): boolean {
  return /\p{L}|(?![©®™])\p{Extended_Pictographic}|\p{Regional_Indicator}/u.test(text);
}

/** Whether most letters are from another script than Latin. Unlike language, this shows in one short sentence. */
export function isForeignScript(text: string): boolean {
  const others = text.match(OTHER_LETTER)?.length ?? 0;
  return others > 0 && others > (text.match(/\p{Script=Latin}/gu)?.length ?? 0);
}

function latinWordsOf(text: string): string[] {
  return text.slice(0, SAMPLE_LENGTH).normalize().replaceAll('’', "'").match(LATIN_WORD) ?? [];
}

/** Whether English function words leave no doubt. */
export function isPlainlyEnglish(text: string): boolean {
  return areEnglish(latinWordsOf(text));
}

function areEnglish(words: readonly string[]): boolean {
  return words.filter((word) => ENGLISH.has(word.toLowerCase())).length >= Math.max(1, ENGLISH_SHARE * words.length);
}

/** Whether a text is in another script, or is made of words that only another language has. It may be of any length. */
export function isPlainlyForeign(text: string): boolean {
  return isForeignScript(text) || areKnownAsForeign(latinWordsOf(text));
}

function areKnownAsForeign(words: readonly string[]): boolean {
  let [plain, known] = [0, 0];
  const common = new Set<string>();
  const hasLowerCase = words.some((word) => /\p{Ll}/u.test(word));
  for (const [at, word] of words.entries()) {
    const lower = word.toLowerCase();
    if (ENGLISH.has(lower) || ENGLISH_OPINION.has(lower)) return false;
    // "EU" and "OS" are initials.
    if (BORROWED.has(lower) || (hasLowerCase && /^[A-Z]{2}$/.test(word))) continue;
    if (PLAINLY_FOREIGN.has(lower)) plain++;
    // "Los Angeles" and "Van der Berg" are names.
    else if (at > 0 && /^\p{Lu}\p{Ll}/u.test(word)) continue;
    else if (FOREIGN.has(lower)) common.add(lower);
    else if (!WEAKLY_FOREIGN.has(lower) && !ACCENTED.test(word)) continue;
    known++;
  }
  const isMost = known > words.length / 2 || (known >= MIN_CLUES && known === words.length / 2);
  return plain > 0 ? isMost : common.size >= MIN_CLUES && known > words.length / 2;
}

/** Whether a sentence is in another language, whatever its paragraph is in. */
export function isForeignSentence(text: string): boolean {
  const words = latinWordsOf(text);
  return isForeignScript(text) || areKnownAsForeign(words) || fitAnotherLanguage(words);
}

/** Whether a paragraph's Latin letters spell another language. In doubt it is English. */
export function isForeignParagraph(text: string): boolean {
  return fitAnotherLanguage(latinWordsOf(text));
}

function fitAnotherLanguage(words: readonly string[]): boolean {
  if (words.length < MIN_WORDS || areEnglish(words)) return false;
  const clues = words.filter((word) => FOREIGN.has(word.toLowerCase()) || ACCENTED.test(word));
  const hasClues =
    new Set(clues.map((word) => word.toLowerCase())).size >= MIN_CLUES && clues.length >= CLUE_SHARE * words.length;
  const isLong =
    !words.some((word) => ENGLISH.has(word.toLowerCase())) &&
    new Set(words.filter((word) => /^\p{Ll}/u.test(word))).size >= MIN_WORDS_WITHOUT_CLUES;
  if (!hasClues && !isLong) return false;
  const fit = francAll(words.join(' ')).find(([language]) => language === 'eng')?.[1] ?? 1;
  return fit < (hasClues ? MAX_ENGLISH_FIT : MAX_ENGLISH_FIT_WITHOUT_CLUES);
}

/** Why a text that stands alone, such as a table's cell, cannot be scored. */
export function skipReasonOf(text: string): SkipReason | undefined {
  if (text.trim() === '') return 'empty';
  if (!hasWords(text)) return 'no words';
  return isForeignSentence(text) ? 'not English' : undefined;
}
