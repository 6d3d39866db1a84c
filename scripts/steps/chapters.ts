import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText } from '../../src/documents/decode';

const CHAPTER = /^ *(?:chapter [IVXLC]+\.?|[IVXLC]+)$/im;

/** A book without Project Gutenberg's header and footer. */
export function bookText(path: string): string {
  const text = decodeText(readFileSync(path), path).replace(/^[^]*?\*\*\* ?START OF.*/, '');
  return text.split(/\*\*\* ?END OF|End of (?:the )?Project Gutenberg/, 1)[0] ?? text;
}

/** Writes a Project Gutenberg text into a folder as a writer might keep it: a Markdown file for each chapter. */
export async function splitIntoChapters(path: string, folder: string): Promise<void> {
  const chapters = bookText(path).replaceAll('\r', '').split(CHAPTER);
  await mkdir(folder, { recursive: true });
  for (const [index, chapter] of (chapters.length > 1 ? chapters.slice(1) : chapters).entries()) {
    const paragraphs = chapter
      .trim()
      .split(/\n\s*\n/)
      .map((paragraph) => paragraph.replace(/\s+/g, ' ').trim());
    const capitals = /\p{Ll}/u.test(paragraphs[0] ?? '') ? '' : (paragraphs.shift() ?? '');
    const title = capitals.replace(/(?<=[\p{L}’'])\p{Lu}/gu, (letter) => letter.toLowerCase());
    await writeFile(
      join(folder, `chapter-${String(index + 1)}.md`),
      `${[`# ${String(index + 1)}. ${title}`, ...paragraphs].join('\n\n')}\n`,
    );
  }
}
