/** The lists of places in a book that are worth a look. */
import { grouped, highest, wordsOf } from '../../base';
import { boundsOf, formatScore, salienceOf, sharpTurnIn, titleOf, type Emotion, type Reference } from '../../emotion';
import { smoothedLine } from '../../presentation/charts/arc-sampling';
import { columnsOf, numberCell, type Table, type TableCell } from '../../presentation/table';
import { indicesOf, placeCell, quoteCell, scoreAt, scoreCell, type ScoredBook } from './scored-book';
import type { BookView } from './types';

const MAX_LISTED = 10;
const MAX_TURNS = 25;
const LINE_SAMPLES = 1000;
const MIN_FLAT_LENGTH = 20;

const WHERE: TableCell = { text: 'Where' };

export function landmarksOf(book: ScoredBook, view: Required<BookView>, reference: Reference): Table[] {
  const [emotion = 'valence'] = view.emotions;
  const scores = book.sentences.map((_, index) => scoreAt(book, index, emotion));
  const line = smoothedLine(scores, { first: 0, last: scores.length - 1 }, LINE_SAMPLES, boundsOf(emotion), view.reach);
  const levels = line.flatMap(([index, level]) => (level === null ? [] : [{ index, level }]));
  const middle = levels.map(({ level }) => level).sort((a, b) => a - b)[levels.length >> 1] ?? 0;

  /** A peak is the highest the line gets within its reach. */
  const extremes = (id: string, title: string, sign: 1 | -1): Table => {
    const found = highest(
      levels.filter(({ level }) => sign * level > sign * middle),
      Infinity,
      ({ level }) => sign * level,
    ).filter(
      ({ index }, rank, all) => !all.slice(0, rank).some((other) => Math.abs(other.index - index) <= view.reach),
    );
    const rows = found.slice(0, MAX_LISTED).map(({ index, level }) => {
      const half = Math.ceil(view.reach / 2);
      const near = indicesOf({ first: index - half, count: 2 * half + 1 });
      const [most = index] = highest(near, 1, (each) => sign * (scores[each] ?? -sign * Infinity));
      return [
        placeCell(book, most),
        scoreCell(emotion, level),
        quoteCell(book, most),
        scoreCell(emotion, scores[most]),
      ];
    });
    const extreme = sign > 0 ? 'highest' : 'lowest';
    return {
      id,
      title,
      note: `Where the line of ${emotion} is ${extreme}, with the ${extreme} sentence there.`,
      columns: [...columnsOf(['Where'], ['Line']), ...columnsOf(['Sentence'], [titleOf(emotion)])],
      rows,
    };
  };
  const isFlat = (score: number | null) => score !== null && salienceOf(reference, view.genre, emotion, score) === 0;
  return [
    extremes('peaks', 'Peaks', 1),
    extremes('troughs', 'Troughs', -1),
    flatStretches(book, emotion, scores.map(isFlat)),
    turns(book, emotion),
  ];
}

function flatStretches(book: ScoredBook, emotion: Emotion, isFlat: readonly boolean[]): Table {
  const runs: { first: number; count: number }[] = [];
  isFlat.forEach((flat, index) => {
    const last = runs.at(-1);
    if (flat && last && isFlat[index - 1]) last.count++;
    else if (flat) runs.push({ first: index, count: 1 });
  });
  const long = runs.filter(({ count }) => count >= MIN_FLAT_LENGTH);
  return {
    id: 'flats',
    title: 'Flat stretches',
    note: `The longest runs, of ${MIN_FLAT_LENGTH} sentences or more, in which none stands out for ${emotion}.`,
    columns: [WHERE, { text: 'Sentences', isNumber: true }, { text: 'From' }],
    rows: highest(long, MAX_LISTED, ({ count }) => count).map(({ first, count }) => [
      placeCell(book, first),
      numberCell(count),
      quoteCell(book, first),
    ]),
  };
}

function turns(book: ScoredBook, emotion: Emotion): Table {
  const sharp = book.summaries.flatMap((summary, index) => {
    const turn = summary && sharpTurnIn(summary, emotion);
    return turn ? [{ ...turn, index }] : [];
  });
  const rows = highest(sharp, MAX_TURNS, ({ sharpness }) => sharpness).map(({ index, word, before, after }) => {
    const text = book.sentences[index]?.text ?? '';
    const span = wordsOf(text)[word];
    return [
      placeCell(book, index),
      { text: text.slice(span?.start, span?.end) },
      { text: `${formatScore(emotion, before)} → ${formatScore(emotion, after)}`, isNumber: true },
      quoteCell(book, index, span),
    ];
  });
  return {
    id: 'turns',
    title: 'Turns',
    note: `Sentences in which one word changes the expected ${emotion} most, sharpest first: ${rows.length} of ${grouped(sharp.length)}.`,
    columns: [WHERE, { text: 'Word' }, { text: 'Expected', isNumber: true }, { text: 'Sentence' }],
    rows,
  };
}
