/** Runs of a book's sentences: where they lie, and how they begin and end. */
import { endOf, itemAt, shortened } from '../../base';
import type { TableCell } from '../../presentation/table';
import { nameOfScene, type Book } from './book';
import { positionOf } from './rows';
import type { FileRange, SentenceRun } from './types';

/** In characters, of each end of a passage. */
const MAX_END_LENGTH = 240;

/** Undefined if the book no longer has those sentences. A run that leaves its first file is cut there. */
export function rangeOf({ sentences }: Book, { first, count }: SentenceRun): FileRange | undefined {
  const opening = sentences[first];
  const closing = sentences.slice(first, first + count).findLast(({ file }) => file === opening?.file);
  if (!opening || !closing) return undefined;
  const [{ file, start }, { end }] = [opening, closing];
  return { file: file.path, start, end, from: positionOf(file, start), to: positionOf(file, end) };
}

/** "lines 3–9", or "storm.md:3–9" in a book of several files. */
export function describeLines({ files }: Book, { file, from, to }: FileRange): string {
  const lines = from.line === to.line ? String(from.line) : `${from.line}–${to.line}`;
  return files.length > 1 ? `${file}:${lines}` : `${from.line === to.line ? 'line' : 'lines'} ${lines}`;
}

/** A link to a whole passage, by the name of the scene in which it starts. */
export function passageCell(book: Book, { first, count }: SentenceRun): TableCell {
  return { text: nameOfScene(book, itemAt(book.sentences, first).scene), link: first, linkCount: count };
}

/** A short passage whole, or else its start and its end. What is switched off is never handed on. */
export function excerptsOf({ sentences }: Book, { first, count }: SentenceRun): string[] {
  const text = sentences
    .slice(first, first + count)
    .map((sentence) => (sentence.skipped === 'switched off' ? '…' : sentence.text))
    .join(' ')
    .replace(/…(?: …)+/g, '…');
  if (text.length <= 2 * MAX_END_LENGTH) return [text];
  return [shortened(text, MAX_END_LENGTH), `…${endOf(text, MAX_END_LENGTH)}`];
}
