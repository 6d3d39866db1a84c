import { HIDDEN, OBJECT, type Mask } from './mask';

const URL_CHARACTER = String.raw`[^\s<>()"“”—\uFDD3]`;
/** Brackets belong to an address only in pairs, and it does not end in the sentence's punctuation. */
const WEB_ADDRESS = new RegExp(
  String.raw`(?<![a-z\d])(?:(?:https?|ftp|file)://|www\.|mailto:)(?:${URL_CHARACTER}|\(${URL_CHARACTER}*\))+(?<![.,;:!?'’*_\uFDD0])`,
  'gi',
);
const EMAIL_ADDRESS = /(?<![\w.+-])[a-z\d][\w.+-]{0,63}@[a-z\d-]+(?:\.[a-z\d-]+)+/gi;
const NOTE_NUMBER = /(?<=\S)\[\^?\d{1,3}\]/g;

/** Covers what points elsewhere in any format: bare URLs, email addresses and note numbers such as `[12]`. */
export function coverAddresses(mask: Mask): void {
  const { text } = mask;
  if (/:\/\/|www\.|mailto:/i.test(text)) mask.coverMatches(WEB_ADDRESS, OBJECT);
  if (text.includes('@')) mask.coverMatches(EMAIL_ADDRESS, OBJECT);
  if (text.includes('[')) mask.coverMatches(NOTE_NUMBER, HIDDEN);
}
