import { shortened } from '../../base';
import { formatScore, scoreIn, type Emotion, type SentenceSummary } from '../../emotion';
import type { TableCell } from '../../presentation/table';
import { nameOfScene, type Book } from './book';
import type { SentenceRun } from './types';

export interface ScoredBook extends Book {
  /** For each sentence. Undefined where it is skipped, or still waits. */
  readonly summaries: readonly (SentenceSummary | undefined)[];
}

const MAX_QUOTE_LENGTH = 220;

export function indicesOf({ first, count }: SentenceRun): number[] {
  return Array.from({ length: count }, (_, at) => first + at);
}

export function wordsIn({ sentences }: Book, indices: readonly number[]): number {
  let words = 0;
  for (const index of indices) {
    const text = sentences[index]?.text ?? '';
    for (let at = 0; at >= 0; at = text.indexOf(' ', at + 1)) words++;
  }
  return words;
}

export function scoreAt({ summaries }: ScoredBook, index: number, emotion: Emotion): number | null {
  const summary = summaries[index];
  return summary ? scoreIn(summary, emotion) : null;
}

/** Of those of the sentences that have a score. */
export function meanOf(book: ScoredBook, indices: readonly number[], emotion: Emotion): number | undefined {
  let [total, count] = [0, 0];
  for (const index of indices) {
    const score = scoreAt(book, index, emotion);
    if (score === null) continue;
    total += score;
    count++;
  }
  return count > 0 ? total / count : undefined;
}

export function scoreCell(emotion: Emotion, score: number | null | undefined, decimals?: number): TableCell {
  return { text: typeof score === 'number' ? formatScore(emotion, score, decimals) : '–', isNumber: true };
}

/** A link to a sentence, by the name of its scene. */
export function placeCell(book: Book, sentence: number): TableCell {
  return { text: nameOfScene(book, book.sentences[sentence]?.scene ?? 0), link: sentence };
}

/** A long sentence is shortened, around the marked words if there are any. */
export function quoteCell({ sentences }: Book, index: number, marked?: TableCell['marked']): TableCell {
  const whole = sentences[index]?.text ?? '';
  const from =
    whole.length > MAX_QUOTE_LENGTH ? whole.lastIndexOf(' ', (marked?.end ?? 0) - MAX_QUOTE_LENGTH * 0.75) + 1 : 0;
  const [lead, rest] = [from > 0 ? '…' : '', whole.slice(from)];
  const text = lead + shortened(rest, MAX_QUOTE_LENGTH);
  const shift = lead.length - from;
  return { text, ...(marked && { marked: { start: marked.start + shift, end: marked.end + shift } }) };
}
