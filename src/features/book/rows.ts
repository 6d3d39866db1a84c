import { firstIndexWhere, itemAt } from '../../base';
import { linesOf } from '../../documents/prose/lines';
import { scoreIn, type Emotion } from '../../emotion';
import type { ParsedFile } from './book';
import type { ScoredBook } from './scored-book';
import type { BookPlace, BookRow, Position } from './types';

const lineStarts = new WeakMap<ParsedFile, number[]>();

function lineStartsOf(file: ParsedFile): number[] {
  const starts = lineStarts.get(file) ?? Array.from(linesOf(file.source), ({ start }) => start);
  lineStarts.set(file, starts);
  return starts;
}

export function positionOf(file: ParsedFile, offset: number): Position {
  const starts = lineStartsOf(file);
  const line = firstIndexWhere(starts, (each) => each > offset);
  return { line, column: offset - itemAt(starts, line - 1) };
}

export function rowOf(book: ScoredBook, index: number, emotions: readonly Emotion[]): BookRow {
  const { file, start, end, chapter, scene, speaker, about, text, skipped } = itemAt(book.sentences, index);
  const { title, first } = itemAt(book.chapters, chapter);
  const summary = book.summaries[index];
  return {
    file: file.path,
    start,
    end,
    ...positionOf(file, start),
    chapter: title,
    scene: scene - itemAt(book.sentences, first).scene + 1,
    voice: speaker === undefined ? 'narration' : 'dialogue',
    speaker,
    about: about ?? null,
    text,
    scores: summary
      ? Object.fromEntries(
          emotions.filter((each) => summary.layout.has(each)).map((each) => [each, scoreIn(summary, each)]),
        )
      : null,
    skipped,
  };
}

/** The sentence at a place in a file, or the nearest. An editor's offsets may differ from the file's; its lines do not. */
export function sentenceAt({ files, sentences }: ScoredBook, { path, line, column }: BookPlace): number | undefined {
  const file = files.find((each) => each.path === path);
  const offset = file ? (lineStartsOf(file)[line - 1] ?? Infinity) + column : 0;
  const before = sentences.findLastIndex((sentence) => sentence.file === file && sentence.start <= offset);
  const index = before < 0 ? sentences.findIndex((sentence) => sentence.file === file) : before;
  return index < 0 ? undefined : index;
}
