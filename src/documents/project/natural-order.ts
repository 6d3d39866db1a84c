// prettier-ignore
const SMALL = [
  'zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve', 'thirteen',
  'fourteen', 'fifteen', 'sixteen', 'seventeen', 'eighteen', 'nineteen',
];
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const ROMAN: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 };

/** A number in letters counts where a chapter's number would stand. */
const NUMBER = new RegExp(
  String.raw`(?<=^|(?:chapter|chap|ch|part|book|act|scene|volume) )(?:(${TENS.join('|')})(?: (${SMALL.slice(1, 10).join('|')}))?` +
    String.raw`|(${SMALL.join('|')})|((?=[ivxlc])c{0,3}(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})))(?![\p{L}'’])(?<=\p{L})`,
  'gu',
);
const OPENING = /^(?:foreword|preface|introduction|prologue)\b/;
const CLOSING = /^(?:epilogue|afterword|appendix|acknowledge?ments)\b/;

const collator = new Intl.Collator('en', { numeric: true });

function keyOf(name: string): { rank: number; text: string } {
  const plain = name
    .toLowerCase()
    .replace(/\.[a-z]+$/, '')
    .replace(/[\s._-]+/g, ' ');
  const text = plain.replace(NUMBER, (_, tens?: string, units?: string, small?: string, roman?: string) => {
    if (roman === undefined)
      return String((tens ? 20 + 10 * TENS.indexOf(tens) : 0) + SMALL.indexOf(units ?? small ?? 'zero'));
    const digits = Array.from(roman, (letter) => ROMAN[letter] ?? 0);
    return String(digits.reduce((total, digit, at) => total + (digit < (digits[at + 1] ?? 0) ? -digit : digit), 0));
  });
  return { rank: Number(CLOSING.test(text)) - Number(OPENING.test(text)), text };
}

/** For the names in one folder: 2 before 10, "Chapter IX" before "Chapter Ten", a prologue first and an epilogue last. */
export function inNaturalOrder<Named extends { readonly name: string }>(entries: readonly Named[]): Named[] {
  return entries
    .map((entry) => ({ entry, ...keyOf(entry.name) }))
    .sort((a, b) => a.rank - b.rank || collator.compare(a.text, b.text) || collator.compare(a.entry.name, b.entry.name))
    .map(({ entry }) => entry);
}
