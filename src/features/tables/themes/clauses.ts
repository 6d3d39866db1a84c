import type { Span } from '../../../base';
import { isContentWord, wordsIn } from '../../../base/lexicon';
import { contactsIn } from '../privacy';

const CONTRAST = 'but|although|though|however|yet|whereas|while|except';
const CONJUNCTION = `(?:and|&|plus|${CONTRAST})`;
/** A mark that ends a clause, or the space before a word that starts one. A comma within a number is neither. */
const BREAK = new RegExp(
  String.raw`(?:[;:,]\s|,(?=\p{L})|\s[-–]\s|--|—|\.{2,}|…|(?<=\p{L}{3})[.!](?=\p{L}{4}))\s*|\s(?=(?:${CONJUNCTION}|despite)\s)`,
  'giu',
);
const OPENING = new RegExp(String.raw`^${CONJUNCTION},? (?=\S)`, 'i');
const CONTRASTING = new RegExp(String.raw`^(?:${CONTRAST}|despite)\b`, 'i');
const CLOSING = /(?<=\S) ?(?:[,;:–—]|--?)$/;
/** A text with no punctuation is cut between words, since one vector cannot stand for all of it. */
const STRETCH = /.{1,240}(?:\s|$)|.{1,240}/gsu;
/** With fewer content words, a piece is an item of a list and joins its neighbour, unless they are contrasted. */
const MIN_CONTENT_WORDS = 2;

/**
 * The stretches of a sentence that could each be about something else. Together they are the whole of it. None ends within
 * a mail address or a long number, since a clause is quoted, and a piece of one would not be masked.
 */
export function clausesOf(sentence: string): Span[] {
  const contacts = contactsIn(sentence);
  const starts = startsIn(sentence).filter((at) => !contacts.some(({ start, end }) => start < at && at < end));
  return starts.map((start, at) => ({ start, end: starts[at + 1] ?? sentence.length }));
}

function startsIn(sentence: string): number[] {
  const ends = [...Array.from(sentence.matchAll(BREAK), (match) => match.index + match[0].length), sentence.length];
  const starts: number[] = [];
  let [start, pieceStart] = [0, 0];
  for (const [at, end] of ends.entries()) {
    const piece = sentence.slice(pieceStart, end);
    const closesList = starts.length > 0 && (end === sentence.length || /^(?:and|&)\s/i.test(piece));
    const isContrasted = CONTRASTING.test(piece) || CONTRASTING.test(sentence.slice(end, ends[at + 1]));
    const standsAlone = wordsIn(piece).filter(isContentWord).length >= (isContrasted ? 1 : MIN_CONTENT_WORDS);
    if (standsAlone) starts.push(start);
    if (standsAlone || closesList) start = end;
    pieceStart = end;
  }
  return [0, ...starts.slice(1)].flatMap((first, at) =>
    Array.from(sentence.slice(first, starts[at + 1]).matchAll(STRETCH), ({ index }) => first + index),
  );
}

/** Without the word and the mark that join it to its neighbours. */
export function textOfClause(sentence: string, { start, end }: Span): string {
  return sentence.slice(start, end).trim().replace(OPENING, '').replace(CLOSING, '');
}

export function clauseTextsOf(sentence: string): string[] {
  return clausesOf(sentence).map((span) => textOfClause(sentence, span));
}
