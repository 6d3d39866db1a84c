import { highest, itemAt } from '../../base';
import { DEFAULT_EMOTIONS, directionOf, formatScore, titleOf, type Emotion } from '../../emotion';
import { columnsOf, type Table, type TableCell } from '../../presentation/table';
import { nameOfScene } from './book';
import { indicesOf, meanOf, placeCell, type ScoredBook } from './scored-book';
import type { Revision } from './study';

/** A scene has changed in feeling if its mean has moved this far, or its edits add up to one strong sentence. */
const MIN_SHIFT = { mean: 0.05, total: 0.6 };
const MAX_FEELINGS = 3;

export interface Shift {
  readonly emotion: Emotion;
  /** The change in the scene's mean. */
  readonly shift: number;
  /** From 1, which is the least that counts. */
  readonly size: number;
}

/** `old` and `gone` are sentences of the revision, and `fresh` and `come` of the draft. */
export interface SceneChange {
  /** The scene as it was, which is nothing if it is new, and as it is. */
  readonly old: readonly number[];
  readonly fresh: readonly number[];
  /** The sentences that were taken out, and put in. */
  readonly gone: readonly number[];
  readonly come: readonly number[];
  /** The sentence of the draft at which the change begins. */
  readonly place: number;
  /** The greatest first. Undefined unless both versions have scores. */
  readonly shifts?: readonly Shift[];
}

/** The scenes of the draft whose text differs from a revision's, or whose sentences read differently in a new order. */
export function sceneChanges(draft: ScoredBook, { book, places }: Revision, drawn: readonly Emotion[]): SceneChange[] {
  const emotions = [...new Set([...drawn, 'tension', ...DEFAULT_EMOTIONS])];
  const formerly = draft.scenes.map((): number[] => []);
  places.forEach((place, index) => formerly[draft.sentences[place ?? -1]?.scene ?? -1]?.push(index));
  return draft.scenes.flatMap((scene, index) => {
    const [old = [], fresh] = [formerly[index], indicesOf(scene)];
    const [gone, come] = [lacking(book, old, draft, fresh), lacking(draft, fresh, book, old)];
    const all = emotions.map((emotion) => {
      const shift = (meanOf(draft, fresh, emotion) ?? NaN) - (meanOf(book, old, emotion) ?? NaN);
      return { emotion, shift, size: Math.abs(shift) * Math.max(1 / MIN_SHIFT.mean, fresh.length / MIN_SHIFT.total) };
    });
    const shifts = highest(
      all.filter(({ size }) => size >= 1),
      MAX_FEELINGS,
      ({ size }) => size,
    );
    if (gone.length + come.length + shifts.length === 0) return [];
    const isRead = all.every(({ shift }) => !Number.isNaN(shift));
    const place = come[0] ?? places[gone[0] ?? -1] ?? scene.first;
    return [{ old, fresh, gone, come, place, ...(isRead && { shifts }) }];
  });
}

/** The indices of the revision's scenes that the draft lacks. */
export function cutScenes({ book, places }: Revision): number[] {
  return book.scenes.flatMap(({ first }, index) => (places[first] === undefined ? index : []));
}

/** "more tense", "less anxious". */
export function describeShift({ emotion, shift }: Pick<Shift, 'emotion' | 'shift'>): string {
  return directionOf(emotion, shift > 0 ? 'upper' : 'lower');
}

export function changesTable(draft: ScoredBook, revision: Revision, drawn: readonly Emotion[]): Table {
  const { name, book } = revision;
  const [lead = 'valence'] = drawn;
  const figure = (of: ScoredBook, indices: readonly number[]) => {
    const mean = meanOf(of, indices, lead);
    return mean === undefined ? '–' : formatScore(lead, mean);
  };
  const fromTo = (old: readonly number[], fresh: readonly number[]): TableCell => ({
    text: `${figure(book, old)} → ${figure(draft, fresh)}`,
    isNumber: true,
  });
  const rowOf = (where: TableCell, feeling: string, { old, fresh, gone, come }: Omit<SceneChange, 'place'>) => [
    where,
    { text: feeling, ...(/^(?:more|less) /.test(feeling) && { marked: { start: 0, end: feeling.length } }) },
    { text: `−${gone.length} +${come.length}`, isNumber: true },
    fromTo(old, fresh),
    fromTo(gone, come),
  ];
  const changed = sceneChanges(draft, revision, drawn).map((change) =>
    rowOf(placeCell(draft, change.place), feelingOf(change), change),
  );
  const cut = cutScenes(revision).map((scene) => {
    const old = indicesOf(itemAt(book.scenes, scene));
    return rowOf({ text: nameOfScene(book, scene) }, 'cut', { old, gone: old, fresh: [], come: [] });
  });
  return {
    id: 'changes',
    title: 'Changes',
    note: `Scenes whose text has changed since ${name}, or whose feeling has with their sentences' order. A scene that has only moved is not listed.`,
    columns: columnsOf(['Scene', 'Feeling'], ['Sentences', `${titleOf(lead)} of the scene`, 'Of the edited sentences']),
    rows: [...changed, ...cut],
  };
}

function feelingOf({ old, gone, come, shifts }: SceneChange): string {
  if (old.length === 0) return 'new scene';
  if (!shifts) return '–';
  const feelings = shifts.map(describeShift);
  if (gone.length + come.length === 0) feelings.push('by its order alone');
  return feelings.join(', ') || 'much the same';
}

/** Those of some sentences that are not among the others. */
function lacking(book: ScoredBook, indices: readonly number[], other: ScoredBook, among: readonly number[]): number[] {
  const counts = new Map<string | undefined, number>();
  const change = (text: string | undefined, by: number) =>
    counts.set(text, (counts.get(text) ?? 0) + by).get(text) ?? 0;
  for (const index of among) change(other.sentences[index]?.text, 1);
  return indices.filter((index) => change(book.sentences[index]?.text, -1) < 0);
}
