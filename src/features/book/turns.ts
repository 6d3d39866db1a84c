import { grouped, highest, wordsOf } from '../../base';
import { formatScore, sharpTurnIn, type Emotion } from '../../emotion';
import type { Table } from '../../presentation/table';
import { placeCell, quoteCell, type ScoredBook } from './scored-book';

const MAX_TURNS = 25;

export function turnsTable(book: ScoredBook, drawn: readonly Emotion[]): Table {
  // Tension builds over a passage, so the word that moves it most says little.
  const emotion = drawn.find((each) => each !== 'tension') ?? 'tension';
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
  const share = rows.length < sharp.length ? `: ${rows.length} of ${grouped(sharp.length)}` : '';
  return {
    id: 'turns',
    title: 'Turns',
    note: `Sentences in which one word changes the expected ${emotion} most, sharpest first${share}.`,
    columns: [{ text: 'Where' }, { text: 'Word' }, { text: 'Expected', isNumber: true }, { text: 'Sentence' }],
    rows,
  };
}
