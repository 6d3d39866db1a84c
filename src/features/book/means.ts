/** Mean scores, shaded by how far they are from the whole book's, and their table by voice. */
import { sum } from '../../base';
import { isLinear, titleOf, type Emotion } from '../../emotion';
import { columnsOf, numberCell, type Table, type TableCell } from '../../presentation/table';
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
  const spoken = new Map(book.characters.map(({ name }): [string | undefined, number[]] => [name, []]));
  const narration = all.filter((index) => !spoken.get(book.sentences[index]?.speaker)?.push(index));
  const listed = [...book.characters.slice(0, -1).slice(0, MAX_CHARACTER_ROWS - 1), ...book.characters.slice(-1)];
  const voices = [
    { cells: [{ text: 'All narration' }, { text: '' }], indices: narration },
    { cells: [{ text: 'All dialogue' }, { text: '' }], indices: [...spoken.values()].flat() },
    ...listed.map(({ name, aliases }) => {
      const indices = spoken.get(name) ?? [];
      return { cells: [{ text: name, link: indices[0] }, { text: aliases.join(', ') }], indices };
    }),
  ];
  const unlisted = book.characters.length - listed.length;
  return {
    id: 'voices',
    title: 'Characters',
    note: `${SHADING} Speakers come from cues and dialogue tags.${unlisted > 0 ? ` The ${unlisted} who say least are not listed.` : ''}`,
    columns: columnsOf(['Speaker', 'Also called'], ['Sentences', ...means.titles]),
    rows: voices.map(({ cells, indices }) => [...cells, numberCell(indices.length), ...means.cellsOf(indices)]),
  };
}
