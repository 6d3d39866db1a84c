import { decodeText } from './decode';
import { markdownOfDocx } from './docx/markdown';
import { isWordDocument } from './kinds';

/** The text in which a file's offsets count: the file decoded, or a Word document as Markdown. */
export function sourceOf(bytes: Uint8Array, name: string, encoding?: string): string {
  return isWordDocument(name) ? markdownOfDocx(bytes, name) : decodeText(bytes, name, encoding);
}
