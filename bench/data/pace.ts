/** Passages of novels in which it is known whether the story stands still. */
import { join } from 'node:path';
import { groupBy, type Span } from '../../src/base';
import { labelledStories } from './characters';
import { LABELS, readLines, readTsv } from './files';
import { novelText } from './novels';

const FOLDER = join(LABELS, 'pace');

export interface RatedText {
  readonly book: string;
  readonly source: string;
  /** `grip` is from 0, where the story stands still, to 3, where it is gripping. */
  readonly blocks: readonly (Span & { readonly grip: number })[];
}

/** A novel by its name, or a model-written story by its file's. */
function textsIn(data: string): (name: string) => string {
  const stories = new Map(labelledStories().map(({ name, source }) => [name, source]));
  return (name) => stories.get(name) ?? novelText(data, name);
}

export function ratedTexts(data: string): RatedText[] {
  const textOf = textsIn(data);
  return [...groupBy(readTsv(FOLDER, 'blocks.tsv').slice(1), ([book = '']) => book)].map(([book, rows]) => ({
    book,
    source: textOf(book),
    blocks: rows.map(([, start, end, grip]) => ({ start: Number(start), end: Number(end), grip: Number(grip) })),
  }));
}

export interface PlantedChapter {
  readonly book: string;
  readonly kind: string;
  readonly source: string;
  /** Where in `source` the dull stretch lies. */
  readonly plant: Span;
}

export function plantedChapters(data: string, split: 'train' | 'test'): PlantedChapter[] {
  const textOf = textsIn(data);
  return readLines(FOLDER, `plants-${split}.jsonl`).map((line) => {
    const { book, kind, start, at, end, paragraphs } = JSON.parse(line) as Span & {
      book: string;
      kind: string;
      at: number;
      paragraphs: string[];
    };
    const novel = textOf(book);
    const [before, plant] = [`${novel.slice(start, at)}\n\n`, paragraphs.join('\n\n')];
    const source = before + plant + novel.slice(at, end);
    return { book, kind, source, plant: { start: before.length, end: before.length + plant.length } };
  });
}
