/** Mean scores, shaded by how far they are from the whole book's, and their table by voice. */
import { groupBy, itemAt, sum } from '../../base';
import { isLinear, titleOf, type Emotion } from '../../emotion';
import { columnsOf, numberCell, type Table, type TableCell } from '../../presentation/table';
import { characterOf } from './book';
import { meanOf, scoreAt, scoreCell, type ScoredBook } from './scored-book';
import { BOOK_EMOTIONS } from './types';

/** The heat map has these besides the emotions that are drawn. */
const ALWAYS: readonly Emotion[] = [...BOOK_EMOTIONS, 'joy', 'sadness', 'fear', 'anger'];
/** How far a mean is from the book's for each deeper shade, in standard deviations of the book's sentences. */
const SHADES = [0.1, 0.2, 0.35];
/** A mean of fewer sentences is mostly chance, and is not shaded. */
const MIN_SHADED = 5;
const MAX_CHARACTER_ROWS = 60;

export const SHADING = 'Mean scores. ▲ and ▼ mark those well above and below the whole book’s.';

/** A column for each emotion, with a row of cells for any of the book's sentences. */
export function meanColumns(
  book: ScoredBook,
  drawn: readonly Emotion[],
): { titles: string[]; cellsOf: (indices: readonly number[]) => TableCell[] } {
  const all = [...book.sentences.keys()];
  const emotions = [...new Set([...drawn, ...ALWAYS])].map((emotion) => {
    const mean = meanOf(book, all, emotion) ?? 0;
    const squares = all
      .map((index) => scoreAt(book, index, emotion))
      .flatMap((score) => (score === null ? [] : (score - mean) ** 2));
    return { emotion, mean, spread: Math.sqrt(sum(squares) / squares.length) };
  });
  return {
    titles: emotions.map(({ emotion }) => titleOf(emotion)),
    cellsOf: (indices) =>
      emotions.map(({ emotion, mean, spread }) => {
        const own = meanOf(book, indices, emotion);
        const distance = own === undefined || indices.length < MIN_SHADED ? 0 : (own - mean) / spread || 0;
        const shade = Math.sign(distance) * SHADES.filter((least) => Math.abs(distance) >= least).length + 0;
        return { ...scoreCell(emotion, own, isLinear(emotion) ? 2 : 3), shade };
      }),
  };
}

export function voicesTable(book: ScoredBook, drawn: readonly Emotion[]): Table {
  const [all, means] = [[...book.sentences.keys()], meanColumns(book, drawn)];
  const byVoice = groupBy(all, (index) => book.sentences[index]?.speaker !== undefined);
  const byCharacter = groupBy(all, (index) => characterOf(itemAt(book.sentences, index)));
  const listed = [...book.characters.slice(0, -1).slice(0, MAX_CHARACTER_ROWS - 1), ...book.characters.slice(-1)];
  const voices = [
    { cells: [{ text: 'All narration' }, { text: '' }], indices: byVoice.get(false) ?? [] },
    { cells: [{ text: 'All dialogue' }, { text: '' }], indices: byVoice.get(true) ?? [] },
    ...listed.map(({ name, aliases, doubtful }) => {
      const indices = byCharacter.get(name) ?? [];
      const others = [...aliases, ...doubtful.map((other) => `${other}?`)].join(', ');
      return { cells: [{ text: name, link: indices[0] }, { text: others }], indices };
    }),
  ];
  const unlisted = book.characters.length - listed.length;
  const note = [
    SHADING,
    'A character has what they say and what is narrated of them.',
    ...(listed.some(({ doubtful }) => doubtful.length > 0)
      ? ['A name with a question mark may be theirs, and is counted apart until you merge it.']
      : []),
    ...(unlisted > 0 ? [`The ${unlisted} with the fewest sentences are not listed.`] : []),
  ];
  return {
    id: 'voices',
    title: 'Characters',
    note: note.join(' '),
    columns: columnsOf(['Character', 'Also called'], ['Sentences', ...means.titles]),
    rows: voices.map(({ cells, indices }) => [...cells, numberCell(indices.length), ...means.cellsOf(indices)]),
  };
}
