/** A page of results is passed on to people who may not see the table. */

/** No quotation is tied to a group of fewer people. */
export const MIN_QUOTED_GROUP = 5;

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

export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}
