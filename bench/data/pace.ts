/** Passages of novels in which it is known whether the story stands still. */
import { join } from 'node:path';
import type { Span } from '../../src/base';
import { LABELS, readLines, readTsv } from './files';
import type { HeldOut } from './labelled';
import { novelText } from './novels';

const FOLDER = join(LABELS, 'pace');

export interface RatedBlock extends Span {
  readonly book: string;
  /** From 0, where the story stands still, to 3, where it is gripping. */
  readonly grip: number;
}

export function ratedBlocks(): RatedBlock[] {
  return readTsv(FOLDER, 'blocks.tsv')
    .slice(1)
    .map(([book = '', start, end, grip]) => ({ book, start: Number(start), end: Number(end), grip: Number(grip) }));
}

export interface PlantedChapter {
  readonly book: string;
  readonly kind: string;
  readonly source: string;
  /** Where in `source` the dull stretch lies. */
  readonly plant: Span;
}

export function plantedChapters(data: string, split: HeldOut): PlantedChapter[] {
  return readLines(FOLDER, `plants-${split}.jsonl`).map((line) => {
    const { book, kind, start, at, end, paragraphs } = JSON.parse(line) as Span & {
      book: string;
      kind: string;
      at: number;
      paragraphs: string[];
    };
    const novel = novelText(data, book);
    const [before, plant] = [`${novel.slice(start, at)}\n\n`, paragraphs.join('\n\n')];
    const source = before + plant + novel.slice(at, end);
    return { book, kind, source, plant: { start: before.length, end: before.length + plant.length } };
  });
}
