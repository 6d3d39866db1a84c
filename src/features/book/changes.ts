import { highest } from '../../base';
import { DEFAULT_EMOTIONS, directionOf, formatScore, titleOf, type Emotion } from '../../emotion';
import { columnsOf, type Table, type TableCell } from '../../presentation/table';
import { nameOfScene } from './book';
import { indicesOf, meanOf, placeCell, type ScoredBook } from './scored-book';

/** An earlier revision, with the result of `align`. */
export interface Revision {
  readonly name: string;
  readonly book: ScoredBook;
  readonly places: readonly (number | undefined)[];
}

/** A scene has changed in feeling if its mean has moved this far, or its edits add up to one strong sentence. */
const MIN_SHIFT = { mean: 0.05, total: 0.6 };
const MAX_FEELINGS = 3;

/** The scenes whose text differs from a revision's, or whose sentences read differently in a new order. */
export function changesSince(draft: ScoredBook, { name, book, places }: Revision, drawn: readonly Emotion[]): Table {
  const [lead = 'valence'] = drawn;
  const emotions = [...new Set([...drawn, ...DEFAULT_EMOTIONS])];
  const formerly = draft.scenes.map((): number[] => []);
  places.forEach((place, index) => formerly[draft.sentences[place ?? -1]?.scene ?? -1]?.push(index));
  const figure = (of: ScoredBook, indices: readonly number[]) => {
    const mean = meanOf(of, indices, lead);
    return mean === undefined ? '–' : formatScore(lead, mean);
  };
  const fromTo = (old: readonly number[], fresh: readonly number[]): TableCell => ({
    text: `${figure(book, old)} → ${figure(draft, fresh)}`,
    isNumber: true,
  });
  const rowOf = (where: TableCell, feeling: string, old: number[], fresh: number[], gone = old, come = fresh) => [
    where,
    { text: feeling, ...(/^(?:more|less) /.test(feeling) && { marked: { start: 0, end: feeling.length } }) },
    { text: `−${gone.length} +${come.length}`, isNumber: true },
    fromTo(old, fresh),
    fromTo(gone, come),
  ];

  const rows = draft.scenes.flatMap((scene, index) => {
    const [old = [], fresh] = [formerly[index], indicesOf(scene)];
    const [gone, come] = [lacking(book, old, draft, fresh), lacking(draft, fresh, book, old)];
    const shifts = emotions.map((emotion) => {
      const shift = (meanOf(draft, fresh, emotion) ?? NaN) - (meanOf(book, old, emotion) ?? NaN);
      return {
        emotion,
        shift,
        size: Math.abs(shift) * Math.max(1 / MIN_SHIFT.mean, fresh.length / MIN_SHIFT.total),
      };
    });
    const feelings = highest(
      shifts.filter(({ size }) => size >= 1),
      MAX_FEELINGS,
      ({ size }) => size,
    ).map(({ emotion, shift }) => directionOf(emotion, shift > 0 ? 'upper' : 'lower'));
    const isEdited = gone.length + come.length > 0;
    if (!isEdited && feelings.length === 0) return [];
    if (!isEdited) feelings.push('by its order alone');
    const isRead = shifts.every(({ shift }) => !Number.isNaN(shift));
    const feeling = old.length === 0 ? 'new scene' : feelings.join(', ') || (isRead ? 'much the same' : '–');
    return [rowOf(placeCell(draft, come[0] ?? places[gone[0] ?? -1] ?? scene.first), feeling, old, fresh, gone, come)];
  });
  const cut = book.scenes.flatMap((scene, index) =>
    places[scene.first] === undefined ? [rowOf({ text: nameOfScene(book, index) }, 'cut', indicesOf(scene), [])] : [],
  );
  return {
    id: 'changes',
    title: 'Changes',
    note: `Scenes whose text has changed since ${name}, or whose feeling has with their sentences' order. A scene that has only moved is not listed.`,
    columns: columnsOf(['Scene', 'Feeling'], ['Sentences', `${titleOf(lead)} of the scene`, 'Of the edited sentences']),
    rows: [...rows, ...cut],
  };
}

/** Those of some sentences that are not among the others. */
function lacking(book: ScoredBook, indices: readonly number[], other: ScoredBook, among: readonly number[]): number[] {
  const counts = new Map<string | undefined, number>();
  const change = (text: string | undefined, by: number) =>
    counts.set(text, (counts.get(text) ?? 0) + by).get(text) ?? 0;
  for (const index of among) change(other.sentences[index]?.text, 1);
  return indices.filter((index) => change(book.sentences[index]?.text, -1) < 0);
}
