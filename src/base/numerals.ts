// prettier-ignore
const SMALL = [
  'zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve', 'thirteen',
  'fourteen', 'fifteen', 'sixteen', 'seventeen', 'eighteen', 'nineteen',
];
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const ROMAN: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 };

/** Patterns in lower case, for numbers below 100 and below 400. */
export const NUMBER_IN_WORDS = `(?:(?:${TENS.join('|')})(?:[ -](?:${SMALL.slice(1, 10).join('|')}))?|${SMALL.join('|')})`;
export const ROMAN_NUMERAL = '(?=[ivxlc])c{0,3}(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})';

/** Of "14", "XIV" or "Fourteen". */
export function valueOfNumeral(numeral: string): number {
  if (/^\d/.test(numeral)) return Number(numeral);
  const [first = '', units = 'zero'] = numeral.toLowerCase().split(/[ -]/);
  if (TENS.includes(first)) return 20 + 10 * TENS.indexOf(first) + SMALL.indexOf(units);
  if (SMALL.includes(first)) return SMALL.indexOf(first);
  const digits = Array.from(first, (letter) => ROMAN[letter] ?? 0);
  return digits.reduce((total, digit, at) => total + (digit < (digits[at + 1] ?? 0) ? -digit : digit), 0);
}
