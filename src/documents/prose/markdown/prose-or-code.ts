/** Markdown takes an indented line for code, but writers indent paragraphs too. These judge a line by its looks. */
import { countOf } from '../../../base';
import { isPlainlyEnglish } from '../language';

/** In characters, from each end of a line. */
const SAMPLE_LENGTH = 200;
/** Markup that prose holds, though it looks like code. */
const MARKUP =
  /`[^`]+`|<\/?[a-z]{1,6}>|<!--.*?(?:-->|$)|%%.*?(?:%%|$)|\]\([^()]*\)|\]\{[^{}]*\}|\[\[(?:[^[\]|]*\|)?|\]\]|\[\^[^[\]]*\]|\{[-+~=>]{2}|[-+~=<]{2}\}|~>|==(?=\w)|(?<=\S)==|&\w+;|\\(?=\W)/g;
const SIGN_OF_CODE = /[={}<>\\|]|\w[([]|[a-z]_[a-z]|[a-z][./][a-z]|::|":|\$[a-z({]| --?[a-z]|[)\d];$/gi;
const KEYWORD = /^(?:SELECT|INSERT|UPDATE|DELETE|CREATE|ALTER|DROP|FROM|WHERE|RUN|GET|POST|PUT) /;
const OPENING_MARKS = /^(?:[-*+>] |[\s"'“‘’„«‹*_~([$£€¿¡…—–-]|\.{3}|\p{Extended_Pictographic})*/u;
const SENTENCE_END =
  /(?:[\p{L}\p{N}%)\]"'”’*_](?: ?(?:[!?…—]+|--|\.{3,4})|\.+|(?: \.){3,4})[\s"'”’»*_)\]]*|[”’»]|\p{Extended_Pictographic}\uFE0F?)$/u;
/** How many words outweigh one sign of code, in a line that ends as a sentence does and in one that does not. */
const WORDS_FOR_A_SIGN = { ended: 2, open: 6 };
/** A line with neither a capital nor a closing mark needs this many words. */
const MIN_BARE_WORDS = 6;

const sampleOf = (text: string) => text.slice(0, SAMPLE_LENGTH).replace(MARKUP, '');
const endsAsSentence = (text: string) => SENTENCE_END.test(sampleOf(text.trimEnd().slice(-SAMPLE_LENGTH)).trimEnd());
const wordsIn = (sample: string) => countOf(/[\p{L}'’]+/gu, sample);

export function isCodeLike(text: string): boolean {
  const sample = sampleOf(text);
  const weight = WORDS_FOR_A_SIGN[endsAsSentence(text) ? 'ended' : 'open'];
  return countOf(SIGN_OF_CODE, sample) * weight > wordsIn(sample);
}

export function isProseLike(text: string): boolean {
  const sample = sampleOf(text);
  const rest = sample.replace(OPENING_MARKS, '');
  if (!/^[\p{L}\p{N}]/u.test(rest) || sample.startsWith('$ ') || isCodeLike(text)) return false;
  if (endsAsSentence(text)) return true;
  if (KEYWORD.test(sample)) return false;
  return /^\p{Lu}/u.test(rest) || /^["“‘]/.test(sample) || (wordsIn(rest) >= MIN_BARE_WORDS && isPlainlyEnglish(rest));
}
