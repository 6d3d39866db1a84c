import { InputError, MAX_DOCUMENT_LENGTH } from '../../base';
import { tooLong } from '../decode';
import { recognisedFormat } from '../kinds';
import { linesOf } from '../prose/lines';
import { escapeInline, escapeLineStarts } from '../prose/markdown/escape';
import { isHeading, levelOfHeading } from '../prose/plain/scan';
import { isSceneBreak } from '../prose/scene-break';
import type { WordParagraph } from './paragraphs';
import { readDocx } from './read';

const MAX_HEADING_LEVEL = 6;
const MAX_TITLE_LENGTH = 100;

export function markdownOfDocx(bytes: Uint8Array, name: string): string {
  if (bytes.length === 0) throw new InputError(`${name} is empty, and so is not a Word document.`);
  let numbered = 0;
  const paragraphs = readDocx(bytes, name).flatMap((paragraph) => {
    if (plainOf(paragraph) !== '') return [paragraph];
    return paragraph.level && paragraph.isNumbered
      ? [{ ...paragraph, runs: [{ text: `Chapter ${++numbered}`, italic: false }] }]
      : [];
  });
  const isStyled = paragraphs.some(({ level = 0 }) => level > 0);
  const written = (textOf: (paragraph: WordParagraph) => string) =>
    paragraphs.map((each) => `${textOf(each)}\n`).join('\n');
  // A transcript is not read as Markdown, so nothing in it is escaped.
  const bare = written((each) => (each.level === undefined ? bareOf(each) : markdownOf(each, isStyled)));
  const source =
    recognisedFormat('markdown', bare) === 'markdown' ? written((each) => markdownOf(each, isStyled)) : bare;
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
function markdownOf(paragraph: WordParagraph, isStyled: boolean): string {
  const plain = plainOf(paragraph);
  if (isSceneBreak(plain)) return '* * *';
  const [line, ...others] = linesOf(bareOf(paragraph));
  const isTitled =
    line && (others.length === 0 || (levelOfHeading(line.text) === 1 && plain.length <= MAX_TITLE_LENGTH));
  const level =
    paragraph.level ?? (!isStyled && isTitled && isHeading(line, undefined) ? levelOfHeading(line.text) : undefined);
  if (level !== undefined) return `${'#'.repeat(Math.min(MAX_HEADING_LEVEL, level + 1))} ${escapeInline(plain)}`;
  const runs = paragraph.runs.map(({ text, italic }) => {
    const escaped = escapeInline(text);
    // Markdown's stars count only beside a letter.
    return italic ? escaped.replace(/[\p{L}\p{N}](?:.*[\p{L}\p{N}])?/gu, '*$&*') : escaped;
  });
  const lines = runs.join('').split('\n');
  return escapeLineStarts(lines.flatMap((each) => each.trim() || []).join('\n'));
}
