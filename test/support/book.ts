import { formatOfPath } from '../../src/documents/kinds';
import { NO_PROJECT } from '../../src/documents/project/project';
import { ProseDocument } from '../../src/documents/prose/prose-document';
import { bookOf } from '../../src/features/book/book';

/** A book of some files' texts, by their paths. It is not scored. */
export function book(files, project = {}) {
  const parsed = Object.entries(files).map(([path, source]) => {
    const format = formatOfPath(path);
    return { path, format, source, paragraphs: [...new ProseDocument(source, format).paragraphs()] };
  });
  return bookOf(parsed, { ...NO_PROJECT, ...project });
}
