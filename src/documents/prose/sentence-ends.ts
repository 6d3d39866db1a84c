import { wordSet, type Span } from '../../base';
import { abbreviatesBeforeNumber, isAbbreviation, isTitle, leadsOn, opensSentence } from './abbreviations';
import { opensWithDialogueTag } from './dialogue';

const MARKS = String.raw`[.!?…‽。！？؟।]+(?: [.!?](?![\p{L}\p{N}]))*`;
/** Speech that is broken off. */
const CUT_SHORT = String.raw`(?:[—–]|--)(?=[”’]|["'](?: |$))`;
const CLOSERS = String.raw`["'”’»)\]」』]*`;
const FACE = String.raw`(?:(?![©®™])\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\uFE0F|\u200D)*|(?:[:;=]-?[()DPp]+|<3)(?= |$))`;
const ENDING = String.raw`(${MARKS}|${CUT_SHORT})(${CLOSERS})((?: ?${FACE})*)`;
const CANDIDATE = new RegExp(String.raw`${ENDING}|(?:${FACE})+`, 'gu');
const CLOSING = new RegExp(`${ENDING}$`, 'u');
const OPENERS = /^[-—–"'“‘«([¿¡ ]+/;
/** How many characters on each side of a mark are looked at. */
const CONTEXT = 80;

const INTERJECTIONS = wordSet('oh ah o alas ha lo hark hush why well eh ho aha bah pooh hullo hallo behold what how');
const TIME_OF_DAY = /^[ap]\.m$/i;
const AFTER_TIME = /^(?:\p{Lu}{2,4}|\p{Lu}\p{Ll}+day|Eastern|Central|Mountain|Pacific)\b/u;
const OPENING_PHRASE = /^["“‘]?(?:At|By|Around|About|After|Before|Until|From|On|In)(?: \S+){1,3}$/;
const LIST_NUMBER = /^\(?(?:\d{1,3}(?:\.\d+)*|[a-z]|[ivx]+)$/;

/** A place where a sentence may end. */
interface Candidate {
  /** The sentence so far, or its last `CONTEXT` characters. */
  readonly before: string;
  readonly lastWord: string;
  readonly mark: string;
  readonly closers: string;
  /** What follows, with and without its opening quotes and brackets. */
  readonly after: string;
  readonly next: string;
}

/** The sentences of one paragraph, whose white space has been trimmed and collapsed. */
export function splitSentences(text: string): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  for (const { 0: match, 1: mark = '', 2: closers = '', 3: faces, index } of text.matchAll(CANDIDATE)) {
    const end = index + match.length;
    if (end === text.length) break;
    const spaced = text[end] === ' ';
    const nextStart = spaced ? end + 1 : end;
    const before = text.slice(Math.max(start, index - CONTEXT), index);
    const after = text.slice(nextStart, nextStart + CONTEXT);
    const candidate = { before, lastWord: lastWordOf(before), mark, closers, after, next: after.replace(OPENERS, '') };
    if (!/[\p{L}\p{N}\uFDD1]/u.test(before)) continue;
    if (!(spaced ? endsSentence(candidate, Boolean(faces)) : endsWithoutSpace(candidate))) continue;
    sentences.push({ start, end });
    start = nextStart;
  }
  if (start < text.length) sentences.push({ start, end: text.length });
  return sentences;
}

/** Whether a paragraph's last sentence is closed. One that stops at "Mr." is not. */
export function hasClosingMark(sentence: string): boolean {
  const tail = sentence.slice(-CONTEXT);
  const ending = CLOSING.exec(tail);
  if (!ending) return false;
  const word = lastWordOf(tail.slice(0, ending.index));
  return ending[0] !== '.' || !(leadsOn(word) || word === 'Dr');
}

function lastWordOf(text: string): string {
  const chunk = text.slice(text.lastIndexOf(' ') + 1);
  return /[\p{L}\p{N}][\p{L}\p{N}.'’°]*$/u.exec(chunk)?.[0] ?? '';
}

/** "It ended.Then" is a typing slip, while "Node.js" and "3.5" are not. */
function endsWithoutSpace({ lastWord, mark, closers, after }: Candidate): boolean {
  if (/[。！？]/.test(mark)) return true;
  if (closers !== '' || !/^\p{Ll}{2}|\p{Ll}{2}$/u.test(lastWord)) return false;
  if (/^[!?]+$/.test(mark)) return /^(?:\p{Lu}\p{Ll}|I )/u.test(after);
  return mark === '.' && !isAbbreviation(lastWord) && opensSentence(after) && /^(?:\p{Lu}[\p{Ll}'’]*)[ ,]/u.test(after);
}

function endsSentence(candidate: Candidate, hasFaces: boolean): boolean {
  const { mark, closers, after, next } = candidate;
  if (/^[,;:)\]”]/.test(after) || isInsideAside(candidate)) return false;
  if (mark === '') return opensSentence(next);
  if (hasFaces) return true;
  if (closers !== '') return endsAfterClosers(candidate);
  if (mark === '.') return endsAtFullStop(candidate);
  if (/^[.… ]+$/.test(mark)) return endsAtEllipsis(candidate);
  return !isLowerCase(next) || endsBeforeLowerCase(candidate);
}

function isLowerCase(text: string): boolean {
  return /^\p{Ll}/u.test(text);
}

/** Within short brackets that opened in the middle of the sentence. */
function isInsideAside({ before, closers, after }: Candidate): boolean {
  const opening = before.lastIndexOf('(');
  return opening > 0 && opening > before.lastIndexOf(')') && !closers.includes(')') && /^[^(]*\)/.test(after);
}

function endsAfterClosers({ before, lastWord, mark, closers, after, next }: Candidate): boolean {
  const fullStop = mark === '.' && !isAbbreviation(lastWord);
  if (isLowerCase(next)) return fullStop && /^[)\]]$/.test(closers) && !/.[([]/.test(before);
  if (fullStop || /^["“‘']/.test(after)) return true;
  if (/^[)\]]$/.test(closers) && /.[([]/.test(before)) return opensSentence(next);
  return !opensWithDialogueTag(next);
}

function endsAtFullStop({ before, lastWord, after, next }: Candidate): boolean {
  if (leadsOn(lastWord) || LIST_NUMBER.test(before)) return false;
  if (/^[\d\uFDD1]/.test(next) && abbreviatesBeforeNumber(lastWord)) return false;
  if (!isAbbreviation(lastWord)) return true;
  if (!/^\p{Lu}/u.test(next)) return false;
  if (TIME_OF_DAY.test(lastWord)) return !AFTER_TIME.test(next) && !OPENING_PHRASE.test(before);
  if (opensSentence(next) || /^["“‘]/.test(after)) return true;
  // "So did I. Mara laughed." has the pronoun; "Herbert I. Jones" has an initial.
  if (lastWord === 'I') return /(?:^| )\p{Ll}+,? I$/u.test(before) && !/^\p{Lu}\./u.test(next);
  return !isTitle(lastWord) && /^(?:etc|ibid|oz|lbs?|hrs?|mins|yrs?)$/.test(lastWord);
}

function endsAtEllipsis({ mark, after, next }: Candidate): boolean {
  if (/^["“‘]/.test(after)) return true;
  // Three dots leave something out, a fourth is a full stop, and two are a hurried one.
  const dots = mark.replaceAll(' ', '').replaceAll('…', '...').length;
  if (/^I\b/.test(next)) return dots !== 3;
  return /^\p{Lu}/u.test(next);
}

/** After "!" or "?": "Oh! how cold" and "Yahoo! said" carry on, while "great food! will be back" does not. */
function endsBeforeLowerCase({ before, lastWord, mark, after }: Candidate): boolean {
  if (INTERJECTIONS.has(lastWord.toLowerCase()) || /^[-—–]/.test(after)) return false;
  if (mark.length > 1 || /^i\b/.test(after)) return true;
  if (/^(?:and|but|or|that) /.test(after) && /^\p{Lu}/u.test(before)) return false;
  if (before.endsWith(`, ${lastWord}`)) return false;
  const inSpeech = /["“‘]/.test(before) || /["”]/.test(after);
  const isTag = /^(?:s?he|they|we) (?:asked|thought|wondered|said|cried)|^(?:asked|thought|said|cried) /.test(after);
  return !inSpeech && !isTag && !/^\p{Lu}\p{Ll}/u.test(lastWord);
}

/** Whether a note at this offset of a source comes straight after a sentence's closing mark. */
export function followsSentence(source: string, offset: number): boolean {
  return /[.!?]['"”’}*_]*[%\s]*$/.test(source.slice(Math.max(0, offset - 12), offset));
}
