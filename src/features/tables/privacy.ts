/** A page of results is passed on to people who may not see the table. */
import { shortened, type Span } from '../../base';

/** No quotation is tied to a group of fewer people. */
export const MIN_QUOTED_GROUP = 5;

const MAX_QUOTE_LENGTH = 300;

const MAIL_ADDRESS = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
/** Seven digits or more, with what people put between them. */
const PHONE_NUMBER = /\+?\(?\d(?:[\s()./\p{Pd}]{0,3}\d){6,}/gu;
const DATE_OR_YEARS =
  /^(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:19|20)\d\d|(?:19|20)\d\d ?\p{Pd} ?(?:19|20)\d\d)$/u;

/** Without mail addresses, phone numbers and other long numbers. */
export function masked(text: string): string {
  return text
    .replace(MAIL_ADDRESS, '[email]')
    .replace(PHONE_NUMBER, (number) => (DATE_OR_YEARS.test(number) ? number : '[number]'));
}

/** A long text is cut short, but never within what `masked` hides, of which it would not know a piece. */
export function quoted(text: string): string {
  if (text.length <= MAX_QUOTE_LENGTH) return text;
  const end = shortened(text, MAX_QUOTE_LENGTH).length - '…'.length;
  const split = contactsIn(text).filter((span) => span.start < end && end < span.end);
  return `${text.slice(0, Math.min(end, ...split.map(({ start }) => start))).trimEnd()}…`;
}

/** Where the mail addresses and long numbers stand. */
export function contactsIn(text: string): Span[] {
  return [...text.matchAll(MAIL_ADDRESS), ...text.matchAll(PHONE_NUMBER)].map(({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
  }));
}

export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}
