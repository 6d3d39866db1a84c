import type { Line, LineReader } from '../lines';
import { switchOf } from '../switches';
import { startsInLowerCase } from './line-breaks';

const TITLE = /^\s*(?:table of )?contents(?: of (?:the \w+ )?vol(?:ume|\.)(?: \w+)?)?[.:]?\s*$/i;
/** A chapter's number, in figures or in words. */
export const COUNT = String.raw`(?:\d+|[ivxlc]+|(?:the )?(?:one|two|three|five|eight|nine|twelve|(?:four|six|seven|ten|eleven|\w+teen)(?:th)?|(?:twen|thir|for|fif|six|seven|eigh|nine)(?:ty(?:-\w+)?|tieth)|first|second|third|(?:fif|eigh|nin|twelf)th|last))`;
const NAMED_NUMBER = new RegExp(
  String.raw`^(?:(part|book|volume|act)|chapter|chap\.|scene|letter|stave|canto) +(${COUNT})\b`,
  'i',
);
/** "I left" is no entry, and "I  Home" is. */
const BARE_NUMBER = /^(\d{1,3}|[IVXLC]+)(?:[.):]|\s*[—–]|\s{2}|\t| \p{Lu}|$)/u;
const ONE = /^(?:0?1|i|one|(?:the )?first)$/i;
const PAGE = /(?:\s\s|\t|\. ?\.|…) ?(?:\d{1,4}|[ivxl]{1,6})$/;
const SENTENCE_END = /\p{Ll}[.!?,;:…]+["'”’]?$/u;
const SECTION = /^(?:preface|introduction|prologue|epilogue|conclusion|appendix|index|notes)\.$/i;
const MAX_ENTRY_LENGTH = 120;
const MAX_LINES = 2000;
/** A wider gap ends the table. */
const MAX_BLANK_LINES = 2;
/** The text starts with one of the first entries. The very first may be the heads of the columns. */
const OPENING_ENTRIES = 2;

/**
 * The last line of the table of contents whose title is `title`. It ends where the numbering starts again, where its first
 * entry comes again or at a wide gap, and otherwise at its last line with a number.
 */
export function contentsEnd(title: Line, reader: LineReader): Line | undefined {
  if (title.text.length > MAX_ENTRY_LENGTH || !TITLE.test(title.text)) return undefined;
  const entries: { line: Line; key: string; isNumbered: boolean }[] = [];
  let begun = { parts: false, chapters: false };
  let [blanks, hasEnded] = [0, false];
  let line = reader.after(title);
  for (let count = 0; line && count < MAX_LINES; line = reader.after(line), count++) {
    const text = line.text.trim();
    if (text === '') {
      blanks++;
      continue;
    }
    if (text.length > MAX_ENTRY_LENGTH || TITLE.test(text) || switchOf(text)) break;
    const [, part, named] = NAMED_NUMBER.exec(text) ?? [];
    const number = named ?? BARE_NUMBER.exec(text)?.[1];
    const key = `${text.replace(PAGE, '').toLowerCase()} `.replace(/\P{L}+/gu, ' ').trimStart();
    const comesAgain =
      number === undefined
        ? key !== '' && entries.slice(0, OPENING_ENTRIES).some((entry) => entry.key.startsWith(key))
        : ONE.test(number) && (part ? begun.parts : begun.chapters);
    hasEnded = comesAgain || (blanks > MAX_BLANK_LINES && entries.length > OPENING_ENTRIES);
    if (hasEnded) break;
    const above = blanks === 0 ? entries.at(-1) : undefined;
    // A long entry wraps, and a short paragraph may stand right below a heading.
    const wraps = above !== undefined && /^\s/.test(line.text);
    const isNumbered = number !== undefined || PAGE.test(text) || (wraps && above.isNumbered);
    const isProse = (!wraps && startsInLowerCase(text)) || (SENTENCE_END.test(text) && !SECTION.test(text));
    if (!isNumbered && isProse) break;
    if (number !== undefined) begun = part ? { parts: true, chapters: false } : { ...begun, chapters: true };
    entries.push({ line, key, isNumbered });
    blanks = 0;
  }
  const numbered = entries.filter(({ isNumbered }) => isNumbered);
  // A lone number is the heading of the first chapter, above the title that came again.
  if (hasEnded) return entries.at(numbered.length === 1 && entries.at(-1)?.isNumbered ? -2 : -1)?.line;
  const last = numbered.at(-1)?.line;
  if (!line || !last || numbered.length < 2) return undefined;
  const end = entries.at(-1)?.line.end ?? last.end;
  return reader.lastWhile(last, (next) => next.end <= end && /\S/.test(next.text));
}
