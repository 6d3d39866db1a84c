/** A book's pace: how long each chapter and scene is, how much of it is dialogue, and how it feels. */
import { grouped, groupBy, itemAt } from '../../base';
import type { Emotion } from '../../emotion';
import { columnsOf, numberCell, percentCell, type Table, type TableCell } from '../../presentation/table';
import type { Book } from './book';
import { doubtAbout } from './doubt';
import { meanColumns, SHADING } from './means';
import { indicesOf, wordsIn, type ScoredBook } from './scored-book';
import type { SentenceRun } from './types';

/** A view cannot lay out many more rows at each edit. */
const MAX_SCENES = 1000;

/** Of the words. A sentence that holds speech counts whole, with its tag. */
export function dialogueShare(book: Book, run: SentenceRun): number {
  const indices = indicesOf(run);
  const spoken = indices.filter((index) => book.sentences[index]?.speaker !== undefined);
  return wordsIn(book, spoken) / wordsIn(book, indices);
}

/** A row for each chapter, and under a chapter of several scenes a row for each of those. */
export function scenesTable(book: ScoredBook, drawn: readonly Emotion[]): Table {
  const means = meanColumns(book, drawn);
  const rowOf = (name: TableCell, run: SentenceRun) => [
    name,
    numberCell(wordsIn(book, indicesOf(run))),
    percentCell(dialogueShare(book, run)),
    ...means.cellsOf(indicesOf(run)),
  ];
  const doubts = new Set<string>();
  const titled = (text: string, run: SentenceRun) => {
    const doubt = doubtAbout(book, indicesOf(run));
    if (doubt !== undefined) doubts.add(doubt);
    return { text: doubt === undefined ? text : `${text} (unsure)`, link: run.first };
  };
  const hasRoom = book.scenes.length <= MAX_SCENES;
  const scenesOf = groupBy(hasRoom ? book.scenes : [], ({ first }) => itemAt(book.sentences, first).chapter);
  const rows = book.chapters.flatMap((chapter, index) => {
    const scenes = scenesOf.get(index) ?? [];
    return [
      rowOf(titled(chapter.title, chapter), chapter),
      ...(scenes.length > 1 ? scenes : []).map((scene, at) =>
        rowOf({ ...titled(scene.title || `Scene ${at + 1}`, scene), isIndented: true }, scene),
      ),
    ];
  });
  const note = [
    SHADING,
    ...(doubts.size > 0 ? [`A reading is unsure where ${[...doubts].join(', or ')}.`] : []),
    ...(hasRoom ? [] : [`Open a part of the book to list scenes: it has over ${grouped(MAX_SCENES)}.`]),
  ];
  return {
    id: 'chapters',
    title: 'Chapters and scenes',
    note: note.join(' '),
    columns: columnsOf(['Chapter'], ['Words', 'Dialogue', ...means.titles]),
    rows: [...rows, rowOf({ text: 'Whole book' }, { first: 0, count: book.sentences.length })],
  };
}
