/** The tables of mean scores: by chapter, and by voice. */
import { sum } from '../../base';
import { DEFAULT_EMOTIONS, titleOf, type Emotion } from '../../emotion';
import { columnsOf, numberCell, type Table, type TableCell } from '../../presentation/table';
import { indicesOf, meanOf, scoreAt, scoreCell, type ScoredBook } from './scored-book';

/** The heat map has these besides the emotions that are drawn. */
const ALWAYS: readonly Emotion[] = [...DEFAULT_EMOTIONS, 'joy', 'sadness', 'fear', 'anger'];
/** How far a mean is from the book's for each deeper shade, in standard deviations of the book's sentences. */
const SHADES = [0.1, 0.2, 0.35];
/** A mean of fewer sentences is mostly chance, and is not shaded. */
const MIN_SHADED = 5;
const MAX_CHARACTER_ROWS = 60;

interface Group {
  readonly cells: readonly TableCell[];
  readonly indices: readonly number[];
}

export function meanTables(book: ScoredBook, drawn: readonly Emotion[]): { chapters: Table; voices: Table } {
  const all = [...book.sentences.keys()];
  const emotions = [...new Set([...drawn, ...ALWAYS])].map((emotion) => {
    const mean = meanOf(book, all, emotion) ?? 0;
    const squares = all
      .map((index) => scoreAt(book, index, emotion))
      .flatMap((score) => (score === null ? [] : (score - mean) ** 2));
    return { emotion, mean, spread: Math.sqrt(sum(squares) / squares.length) };
  });
  const tableOf = (
    id: string,
    title: string,
    note: string,
    heads: readonly string[],
    groups: readonly Group[],
  ): Table => ({
    id,
    title,
    note,
    columns: columnsOf(heads, ['Sentences', ...emotions.map(({ emotion }) => titleOf(emotion))]),
    rows: groups.map(({ cells, indices }) => [
      ...cells,
      numberCell(indices.length),
      ...emotions.map(({ emotion, mean, spread }) => {
        const own = meanOf(book, indices, emotion);
        const distance = own === undefined || indices.length < MIN_SHADED ? 0 : (own - mean) / spread || 0;
        const shade = Math.sign(distance) * SHADES.filter((least) => Math.abs(distance) >= least).length + 0;
        return { ...scoreCell(emotion, own, 3), shade };
      }),
    ]),
  });

  const chapters = book.chapters.map((chapter) => ({
    cells: [{ text: chapter.title, link: chapter.first }],
    indices: indicesOf(chapter),
  }));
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
  const shading = 'Mean scores. ▲ and ▼ mark those well above and below the whole book’s.';
  const unlisted = book.characters.length - listed.length;
  return {
    chapters: tableOf(
      'chapters',
      'Chapters',
      shading,
      ['Chapter'],
      [...chapters, { cells: [{ text: 'Whole book' }], indices: all }],
    ),
    voices: tableOf(
      'voices',
      'Characters',
      `${shading} Speakers come from cues and dialogue tags.${unlisted > 0 ? ` The ${unlisted} who say least are not listed.` : ''}`,
      ['Speaker', 'Also called'],
      voices,
    ),
  };
}
