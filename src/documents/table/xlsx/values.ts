/** A workbook's numbers, dates and texts, as they were typed. */

/** Excel keeps and shows this many. */
const DIGITS = 15;
const DAY_SECONDS = 86_400;
/** The numbers that 1 January 1970 has in Excel's two calendars. */
export const EPOCHS = { 1900: 25_569, 1904: 24_107 };
/** 31 December 9999. Excel shows anything later as hashes. */
const MAX_SERIAL = 2_958_465;
/** The built-in formats that show a date or a time, in ranges. */
const DATE_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;
/** In a format's code: quoted and escaped text, padding, and a colour, a condition or a locale. */
const LITERAL = /"[^"]*"|[\\_*].|\[[^[\]]*\]|general/gi;

/** `code` is the format's own, unless it is built in. */
export function isDateFormat(id: number, code: string | undefined): boolean {
  if (code === undefined) return DATE_FORMATS.some(([first, last]) => first <= id && id <= last);
  return /[dmyhs]/i.test(code.replace(LITERAL, ''));
}

/** Excel stores a typed 4.1 as 4.0999999999999996. */
export function numberText(stored: string): string {
  const isFraction = !/^-?\d*$/.test(stored) && Number.isFinite(Number(stored));
  return isFraction ? String(Number(Number(stored).toPrecision(DIGITS))) : stored;
}

/** As 2024-03-01, with the time unless it is midnight. A number that can be no date stays a number. */
export function dateText(stored: string, epoch: number): string {
  const serial = stored === '' ? NaN : Number(stored);
  if (!(serial >= 0 && serial <= MAX_SERIAL)) return numberText(stored);
  return isoText(new Date(1000 * Math.round((serial - epoch) * DAY_SECONDS)).toISOString());
}

export function isoText(date: string): string {
  return date.replace(/(?:\.0+)?Z?$/, '').replace(/T00:00:00$/, '');
}

/** XML cannot hold every character, so Excel writes a carriage return as `_x000D_`. */
export function unescapedText(stored: string): string {
  return stored.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}
