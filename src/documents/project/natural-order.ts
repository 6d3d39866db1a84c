import { NUMBER_IN_WORDS, ROMAN_NUMERAL, valueOfNumeral } from '../../base/numerals';

/** A number in letters counts where a chapter's number would stand. */
const NUMBER = new RegExp(
  String.raw`(?<=^|(?:chapter|chap|ch|part|book|act|scene|volume) )(?:${NUMBER_IN_WORDS}|${ROMAN_NUMERAL})(?![\p{L}'’])(?<=\p{L})`,
  'gu',
);
const OPENING = /^(?:foreword|preface|introduction|prologue)\b/;
const CLOSING = /^(?:epilogue|afterword|appendix|acknowledge?ments)\b/;

function keyOf(name: string): { rank: number; text: string } {
  const plain = name
    .toLowerCase()
    .replace(/\.[a-z]+$/, '')
    .replace(/[\s._-]+/g, ' ');
  const text = plain.replace(NUMBER, (numeral) => String(valueOfNumeral(numeral)));
  return { rank: Number(CLOSING.test(text)) - Number(OPENING.test(text)), text };
}

/** For the names in one folder: 2 before 10, "Chapter IX" before "Chapter Ten", a prologue first and an epilogue last. */
export function inNaturalOrder<Named extends { readonly name: string }>(entries: readonly Named[]): Named[] {
  const collator = new Intl.Collator('en', { numeric: true });
  return entries
    .map((entry) => ({ entry, ...keyOf(entry.name) }))
    .sort((a, b) => a.rank - b.rank || collator.compare(a.text, b.text) || collator.compare(a.entry.name, b.entry.name))
    .map(({ entry }) => entry);
}
