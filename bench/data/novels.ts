import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ProseDocument } from '../../src/documents/prose/prose-document';
import type { ParsedFile } from '../../src/features/book/book';
import { readText } from './files';

/** Nothing about a book's characters, pace or findings is fitted or chosen on these. The first three are in `pdnc`. */
export const TEST_NOVELS = [
  'a-room-with-a-view',
  'anne-of-green-gables',
  'the-mysterious-affair-at-styles',
  'the-thirty-nine-steps',
  'this-side-of-paradise',
];

export function parsedText(source: string, path = 'novel.txt'): ParsedFile {
  return { path, format: 'text', source, paragraphs: [...new ProseDocument(source, 'text').paragraphs()], notices: [] };
}

export function novelText(data: string, name: string): string {
  const file = readdirSync(join(data, 'gutenberg')).find((each) => each.startsWith(`${name}_`));
  return readText(data, 'gutenberg', file ?? name);
}
