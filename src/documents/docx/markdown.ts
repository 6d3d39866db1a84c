import { InputError, MAX_DOCUMENT_LENGTH } from '../../base';
import { tooLong } from '../decode';
import { recognisedFormat } from '../kinds';
import type { Nesting } from '../prose/format';
import { lineFrom, LineReader, linesOf } from '../prose/lines';
import { escapeInline, escapeLineStarts } from '../prose/markdown/escape';
import { headingAt, isDivision, nestingPast } from '../prose/plain/headings';
import { isSceneBreak } from '../prose/scene-break';
import type { WordParagraph } from './paragraphs';
import { readDocx } from './read';

const MAX_HEADING_LEVEL = 6;
const MAX_TITLE_LENGTH = 100;
/** Stands in for a paragraph of several lines. */
const NO_HEADING = 'Prose.';

export function markdownOfDocx(bytes: Uint8Array, name: string): string {
  if (bytes.length === 0) throw new InputError(`${name} is empty, and so is not a Word document.`);
  let numbered = 0;
  const paragraphs = readDocx(bytes, name).flatMap((paragraph) => {
    if (plainOf(paragraph) !== '') return [paragraph];
    return paragraph.level && paragraph.isNumbered
      ? [{ ...paragraph, runs: [{ text: `Chapter ${++numbered}`, italic: false }] }]
      : [];
  });
  const headed = paragraphs.some(({ level = 0 }) => level > 0) ? paragraphs : withPlainHeadings(paragraphs);
  const written = (texts: readonly string[]) => texts.map((text) => `${text}\n`).join('\n');
  // A transcript is not read as Markdown, so nothing in it is escaped.
  const bare = written(paragraphs.map((each) => (each.level === undefined ? bareOf(each) : markdownOf(each))));
  const source = recognisedFormat('markdown', bare) === 'markdown' ? written(headed.map(markdownOf)) : bare;
  if (source.length > MAX_DOCUMENT_LENGTH) throw tooLong(name);
  return source;
}

function bareOf({ runs }: WordParagraph): string {
  return runs
    .map(({ text }) => text)
    .join('')
    .trim();
}

function plainOf(paragraph: WordParagraph): string {
  return bareOf(paragraph).replace(/\s+/g, ' ');
}

/** In a document without heading styles, a line such as "Chapter 2" is a heading, as it is in plain text. */
function withPlainHeadings(paragraphs: readonly WordParagraph[]): WordParagraph[] {
  const firstLines = paragraphs.map((paragraph) => {
    const [line, ...others] = linesOf(bareOf(paragraph));
    const mayBeHeading =
      others.length === 0 || (line && isDivision(line.text) && plainOf(paragraph).length <= MAX_TITLE_LENGTH);
    return mayBeHeading && line ? line.text : NO_HEADING;
  });
  const source = firstLines.join('\n\n');
  const reader = new LineReader({ length: source.length, lineFrom: (start) => lineFrom(source, start) });
  let [start, nesting] = [0, [] as Nesting];
  return paragraphs.map((paragraph) => {
    const line = lineFrom(source, start);
    const heading = headingAt(line, reader, nesting);
    [start, nesting] = [line.next + 1, heading?.nesting ?? nestingPast(line, nesting)];
    return { ...paragraph, level: paragraph.level ?? heading?.level };
  });
}

function markdownOf(paragraph: WordParagraph): string {
  const [plain, { level }] = [plainOf(paragraph), paragraph];
  if (isSceneBreak(plain)) return '* * *';
  if (level !== undefined) return `${'#'.repeat(Math.min(MAX_HEADING_LEVEL, level + 1))} ${escapeInline(plain)}`;
  const runs = paragraph.runs.map(({ text, italic }) => {
    const escaped = escapeInline(text);
    // Markdown's stars count only beside a letter.
    return italic ? escaped.replace(/[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/gu, '*$&*') : escaped;
  });
  const lines = runs.join('').split('\n');
  return escapeLineStarts(lines.flatMap((each) => each.trim() || []).join('\n'));
}
