import { InputError, MAX_DOCUMENT_LENGTH } from '../base';
import { decodeText, tooLong } from './decode';
import type { WordParagraph } from './docx/paragraphs';
import { readDocx } from './docx/read';
import { isWordDocument } from './kinds';
import { linesOf } from './prose/lines';
import { escapeInline, escapeLineStarts } from './prose/markdown/escape';
import { isHeading, levelOfHeading } from './prose/plain/scan';
import { isSceneBreak } from './prose/scene-break';

const MAX_HEADING_LEVEL = 6;
const MAX_TITLE_LENGTH = 100;

/** The text in which a file's offsets count: the file decoded, or a Word document as Markdown. */
export function sourceOf(bytes: Uint8Array, name: string): string {
  if (!isWordDocument(name)) return decodeText(bytes, name);
  if (bytes.length === 0) throw new InputError(`${name} is empty, and so is not a Word document.`);
  let numbered = 0;
  const paragraphs = readDocx(bytes, name).flatMap((paragraph) => {
    if (plainOf(paragraph) !== '') return [paragraph];
    return paragraph.level && paragraph.isNumbered
      ? [{ ...paragraph, runs: [{ text: `Chapter ${++numbered}`, italic: false }] }]
      : [];
  });
  const isStyled = paragraphs.some(({ level = 0 }) => level > 0);
  const source = paragraphs.map((paragraph) => `${markdownOf(paragraph, isStyled)}\n`).join('\n');
  if (source.length > MAX_DOCUMENT_LENGTH) throw tooLong(name);
  return source;
}

function plainOf({ runs }: WordParagraph): string {
  return runs
    .map(({ text }) => text)
    .join('')
    .replace(/\s+/g, ' ')
    .trim();
}

/** In a document without heading styles, a line such as "Chapter 2" is a heading, as it is in plain text. */
function markdownOf(paragraph: WordParagraph, isStyled: boolean): string {
  const plain = plainOf(paragraph);
  if (isSceneBreak(plain)) return '* * *';
  const [line, ...others] = linesOf(
    paragraph.runs
      .map(({ text }) => text)
      .join('')
      .trim(),
  );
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
