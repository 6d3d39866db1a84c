import { isBlank, type Line, type LineReader } from '../lines';

const HEADER = /^\W{0,10}(?:(?:The |This is the )?Project Gutenberg|This e-?book is for the use of anyone)/i;
const START = /^\W{0,4}\*{3} ?START OF (?:THE|THIS) PROJECT GUTENBERG|^\*END\*? ?THE SMALL PRINT/i;
const END =
  /^\s{0,4}(?:\*{3} ?END OF (?:THE|THIS) PROJECT GUTENBERG|End of (?:the |this )?Project Gutenberg(?:['’]s| e-?(?:book|text)))/i;
const CREDIT =
  /^\s*(?:Produced by|E-?text prepared by|Transcribed (?:by|from)|This e-?(?:book|text) was (?:produced|prepared|created) by)\b/i;
/** In characters. A few blank lines or a title may come before the header, and the oldest headers hold the whole licence. */
const MAX_BLANK_AT_TOP = 20;
const MAX_TITLE_LENGTH = 200;
const MAX_HEADER_LENGTH = 20_000;

/** The last line of the header or the licence that starts at `line`, in a book from Project Gutenberg. */
export function gutenbergEnd(line: Line, reader: LineReader): Line | undefined {
  // The licence runs to the end of the file, or to the start of a further book.
  if (END.test(line.text)) return reader.lastWhile(line, (next) => !START.test(next.text));
  const isHeader = line.start <= MAX_BLANK_AT_TOP && namesGutenberg(line, reader);
  let start: Line | undefined = line;
  while (isHeader && start && start.start < MAX_HEADER_LENGTH && !START.test(start.text)) start = reader.after(start);
  if (!start || !START.test(start.text)) return undefined;
  // A long title wraps the marker.
  const wrapped = start.text.trimEnd().endsWith('*') ? undefined : reader.after(start);
  const marker = wrapped?.text.trimEnd().endsWith('***') ? wrapped : start;
  const first = reader.after(reader.lastWhile(marker, isBlank));
  return first && CREDIT.test(first.text) ? reader.lastWhile(first, (next) => !isBlank(next)) : marker;
}

function namesGutenberg(first: Line, reader: LineReader): boolean {
  let line: Line | undefined = first;
  while (line && line.start < MAX_TITLE_LENGTH && !HEADER.test(line.text)) line = reader.after(line);
  return line !== undefined && HEADER.test(line.text);
}
