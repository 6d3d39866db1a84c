import { NUMBER_IN_WORDS, ROMAN_NUMERAL, valueOfNumeral } from '../../../base/numerals';
import type { Nesting } from '../format';
import { isBlank, type Line, type LineReader } from '../lines';
import { COUNT } from './contents';
import { startsInLowerCase } from './line-breaks';

const NAMED = String.raw`^(?:(?:chapter|book|part|act|scene|volume|stave|canto) ${COUNT}|prologue|epilogue|interlude)`;
const DIVISION = new RegExp(String.raw`${NAMED}(?:\.?$|\s*[.:—–-]+\s*\S)`, 'i');
const NAME_AND_TITLE = new RegExp(String.raw`${NAMED}\s+(.+)`, 'i');
const NAME_ALONE = new RegExp(String.raw`${NAMED}\.?$`, 'i');
const SECTION = /^(?:Foreword|Preface|Introduction|Afterword)$/;
const ROMAN = ROMAN_NUMERAL.toUpperCase();
/** A lone "I" is more often a sentence just begun, and "L" or "C" an initial. */
const SURE_NUMERAL = new RegExp(String.raw`^(?!I$|[LC]\.?$)(${ROMAN}|[IVX]+|\d{1,3})\.?$`);
const NUMBERED = new RegExp(String.raw`^(${ROMAN}|\d{1,3})(?:\.?$|\s*[.:—–-]+\s+(.+))`);
/** With a full stop it is someone counting. */
const SPELT_NUMBER = new RegExp(`^(${NUMBER_IN_WORDS})$`, 'i');
const CAPITALS = /^(?=.*\p{Lu}{4})\p{Lu}[\p{Lu}\d ,:'’&-]*(?<!,)$/u;
const ANY_CAPITALS = /^(?=.*\p{Lu}{2})\P{Ll}+(?<![,;:—-])$/u;
const SPOKEN = /^["“'‘]|[!?]/;
const SMALL_WORD = /^(?:a|an|and|as|at|but|by|for|from|her|his|in|into|is|my|of|on|or|the|to|upon|with)$/;
const LIST_ITEM = /^\s*(?:\d{1,3}|[IVX]+)[.)]\s/;
const HASHES = /^\s*#{1,6} +(?=\p{Lu})/u;
const MAX_HEADING_LENGTH = 80;
/** In characters: a chapter of 20,000 words. An edit within it has the search made again. */
const MAX_CHAPTER_LENGTH = 120_000;
/** More blank lines than stand between the paragraphs of a double-spaced text. */
const WIDE_GAP = 3;

const LEVELS = { division: 1, line: 2, subtitle: 3 };

/** What the lines above say of the next heading. A scan hands it on as its nesting. */
type Above = readonly [lastNumber?: number, blankLines?: number, subtitles?: number];
/** The states of `subtitles`: whether a number has had a title below it, and whether the last line was such a number. */
const [SEEN, DUE] = [1, 2];

export interface Heading {
  readonly start: number;
  readonly last: Line;
  readonly level: number;
  readonly nesting: Nesting;
}

/** The heading that starts at a line of plain text. `nesting` is from the heading or the line above. */
export function headingAt(line: Line, reader: LineReader, nesting: Nesting): Heading | undefined {
  if (line.text.length > MAX_HEADING_LENGTH) return undefined;
  const [lastNumber = 0, blankLines = 0, subtitles = 0] = nesting as Above;
  const [text, next] = [line.text.trim(), reader.after(line)];
  const found = (level: number, { number = lastNumber, due = false, last = line, skipped = 0 } = {}) => {
    const seen = level === LEVELS.subtitle ? SEEN : subtitles & SEEN;
    return { start: line.start + skipped, last, level, nesting: [number, 0, seen | (due ? DUE : 0)] };
  };
  const hashes = HASHES.exec(line.text)?.[0];
  if (hashes) return found(hashes.trim().length, { skipped: hashes.length });
  const isAlone = endsParagraph(line, reader);
  if (isDivision(text) && (isAlone || !startsInLowerCase(next?.text ?? '')))
    return found(LEVELS.division, { due: NAME_ALONE.test(text) });
  if (!isAlone) {
    const wraps = blankLines >= WIDE_GAP && next && [text, next.text.trim()].every((each) => CAPITALS.test(each));
    return wraps && endsParagraph(next, reader) ? found(LEVELS.line, { last: next }) : undefined;
  }
  if (SECTION.test(text) || isTitle(NAME_AND_TITLE.exec(text)?.[1] ?? '')) return found(LEVELS.division);
  const { number, title } = numberingOf(text) ?? {};
  if (number !== undefined && (SURE_NUMERAL.test(text) || isInSequence(number, lastNumber, line, reader)))
    return found(LEVELS.line, { number, due: title === undefined });
  // Capitals that are quoted may as well be shouted, unless the book gives its chapters titles.
  const mayBeTitle = ANY_CAPITALS.test(text) ? !SPOKEN.test(text) || subtitles & SEEN : isTitle(text);
  if (subtitles & DUE && mayBeTitle && nextFilled(line, reader)) return found(LEVELS.subtitle);
  const unquoted = blankLines >= WIDE_GAP ? text.replace(/^["“](.*)["”]$/, '$1') : text;
  return CAPITALS.test(unquoted) ? found(LEVELS.line) : undefined;
}

/** What is handed on past a line that starts no heading. A list's numbers are not to be taken for the next chapter's. */
export function nestingPast(line: Line, nesting: Nesting): Nesting {
  const [lastNumber = 0, blankLines = 0, subtitles = 0] = nesting as Above;
  if (isBlank(line)) return [lastNumber, blankLines + 1, subtitles];
  return [LIST_ITEM.test(line.text) ? 0 : lastNumber, 0, subtitles & SEEN];
}

/** "Chapter 2", or "Part One: The Sea". */
export function isDivision(text: string): boolean {
  return DIVISION.test(text.trim());
}

/** Of "XIV", "Fourteen" or "14. The Storm". */
function numberingOf(text: string): { number: number; title?: string } | undefined {
  if (text.length > MAX_HEADING_LENGTH || startsInLowerCase(text)) return undefined;
  const [, numeral, title] = SURE_NUMERAL.exec(text) ?? NUMBERED.exec(text) ?? SPELT_NUMBER.exec(text) ?? [];
  if (numeral === undefined || (title !== undefined && !isTitle(title))) return undefined;
  return { number: valueOfNumeral(numeral), title };
}

/**
 * What tells a chapter's number from a word, an initial or an item of a list: prose follows it, and it opens the file,
 * follows the number before it, or is followed by the next.
 */
function isInSequence(number: number, lastNumber: number, line: Line, reader: LineReader): boolean {
  let next = nextFilled(line, reader);
  if (!next || LIST_ITEM.test(next.text) || numberingOf(next.text.trim())) return false;
  if (line.start === 0 || (lastNumber > 0 && number === lastNumber + 1)) return true;
  for (; next && next.start < line.start + MAX_CHAPTER_LENGTH; next = reader.after(next)) {
    const later = numberingOf(next.text.trim());
    if (later) return later.number === number + 1;
  }
  return false;
}

/** In title case or capitals, and not closed as a sentence or a greeting is. */
function isTitle(text: string): boolean {
  if (!/^\p{Lu}/u.test(text)) return false;
  if (ANY_CAPITALS.test(text)) return true;
  return (
    /[\p{L}\d]$/u.test(text) && text.split(/\s+/).every((word) => !startsInLowerCase(word) || SMALL_WORD.test(word))
  );
}

function endsParagraph(line: Line, reader: LineReader): boolean {
  const next = reader.after(line);
  return !next || isBlank(next);
}

function nextFilled(line: Line, reader: LineReader): Line | undefined {
  return reader.after(reader.lastWhile(line, isBlank));
}
