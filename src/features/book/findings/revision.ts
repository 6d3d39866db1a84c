/** What the edits since a revision have done to the book's feeling. */
import { counted, highest, itemAt } from '../../../base';
import { digestOf } from '../../../base/digest';
import type { FeelingChange } from '../../../documents/project/project';
import type { Emotion } from '../../../emotion';
import { nameOfScene } from '../book';
import { cutScenes, describeShift, sceneChanges, type SceneChange, type Shift } from '../changes';
import { indicesOf, meanOf, scoreCell, type ScoredBook } from '../scored-book';
import type { Revision, Study } from '../study';
import type { BookView, Finding } from '../types';

/** The table of changes has the rest. */
const MAX_FINDINGS = 3;
/** A scene that is new or cut is remarked on if it has some length, and a mean this far from the rest of the book's. */
const STANDING_OUT = { sentences: 5, distance: 0.1 };
/** A long scene has this many sentences for each that was edited. */
const LONG_SCENE = 5;

type Movement = Pick<Shift, 'emotion' | 'shift'>;

/** `weight` is the change in score, summed over the sentences. */
type Weighted = Omit<Finding, 'kind'> & { readonly weight: number };

/** The scenes whose feeling has changed most, and those new or cut ones that differ from the rest of the book. */
export function revisionFindings({ book: draft, revision }: Study, { emotions }: BookView): Finding[] {
  if (!revision) return [];
  const found = [
    ...sceneChanges(draft, revision, emotions).flatMap((change) =>
      change.old.length > 0 ? editedScene(draft, revision, change) : newScene(draft, revision, change),
    ),
    ...cutScenes(revision).flatMap((scene) => cutScene(draft, revision, scene)),
  ];
  return highest(found, MAX_FINDINGS, ({ weight }) => weight).map(({ text, first, count, change }) => ({
    kind: 'revision',
    text,
    first,
    count,
    change,
  }));
}

function changeOf(shifts: readonly Movement[], from?: string): FeelingChange {
  const moved = (sign: number) => shifts.filter(({ shift }) => Math.sign(shift) === sign).map(({ emotion }) => emotion);
  return { from, rose: moved(1), fell: moved(-1) };
}

function digestOfScene({ scenes, sentences }: ScoredBook, scene: number): string {
  const texts = indicesOf(itemAt(scenes, scene)).map((index) => itemAt(sentences, index).text);
  return digestOf(texts.join(' '));
}

function figureOf(book: ScoredBook, indices: readonly number[], emotion: Emotion): string {
  return scoreCell(emotion, meanOf(book, indices, emotion)).text;
}

function editedScene(draft: ScoredBook, { name, book, places }: Revision, change: SceneChange): Weighted[] {
  const { old, fresh, gone, come, place, shifts = [] } = change;
  const [main] = shifts;
  if (!main) return [];
  const gaps = gone.flatMap((index) => places[index] ?? []).sort((a, b) => a - b);
  const passage = [come, gaps].find(({ length }) => length > 0) ?? fresh;
  const [first = place, last = place] = [passage[0], passage.at(-1)];
  const scene = nameOfScene(draft, itemAt(draft.sentences, first).scene);
  const feelings = shifts.slice(0, 2).map(describeShift).join(' and ');
  const text = `Since ${name}, “${scene}” has become ${feelings}. ${evidenceOf(draft, book, change, main.emotion)}`;
  const from = digestOfScene(book, itemAt(book.sentences, itemAt(old, 0)).scene);
  const weight = Math.abs(main.shift) * fresh.length;
  return [{ text, first, count: last - first + 1, change: changeOf(shifts, from), weight }];
}

/** In a long scene a strong edit hardly shows in the mean, so there the edited sentences are measured instead. */
function evidenceOf(draft: ScoredBook, earlier: ScoredBook, change: SceneChange, emotion: Emotion): string {
  const { old, fresh, gone, come } = change;
  const [was, is] = [figureOf(earlier, old, emotion), figureOf(draft, fresh, emotion)];
  const edits = gone.length + come.length;
  if (edits === 0 || fresh.length < LONG_SCENE * edits)
    return `Its ${emotion} went from ${was} to ${is}, with ${describeEdits(change)}.`;
  const went = `${figureOf(earlier, gone, emotion)} in the ${counted(gone.length, 'sentence')} taken out`;
  if (come.length === 0) return `Its ${emotion} was ${went}, against ${is} in the rest.`;
  const came = `${figureOf(draft, come, emotion)} in ${counted(come.length, 'new sentence')}`;
  return `Its ${emotion} is ${came}, against ${gone.length > 0 ? went : `${was} before`}.`;
}

function describeEdits({ gone, come }: SceneChange): string {
  if (gone.length + come.length === 0) return 'the same sentences in a new order';
  if (gone.length === 0) return `${counted(come.length, 'sentence')} put in`;
  return `${counted(gone.length, 'sentence')} taken out${come.length > 0 ? ` and ${come.length} put in` : ''}`;
}

/** How a scene differs most from the rest of its book, if it does. */
function contrastOf(book: ScoredBook, scene: number): (Movement & { words: string; weight: number }) | undefined {
  const own = indicesOf(itemAt(book.scenes, scene));
  if (own.length < STANDING_OUT.sentences) return undefined;
  const rest = book.sentences.flatMap((sentence, index) => (sentence.scene === scene ? [] : index));
  const contrasts = ['tension', 'valence'].map((emotion) => ({
    emotion,
    shift: (meanOf(book, own, emotion) ?? NaN) - (meanOf(book, rest, emotion) ?? NaN),
  }));
  const marked = contrasts.filter(({ shift }) => Math.abs(shift) >= STANDING_OUT.distance);
  const [main] = highest(marked, 1, ({ shift }) => Math.abs(shift));
  if (!main) return undefined;
  const { emotion, shift } = main;
  const figures = `${emotion} ${figureOf(book, own, emotion)} against ${figureOf(book, rest, emotion)}`;
  return {
    ...main,
    words: `${describeShift(main)} than the rest of the book: ${figures}`,
    weight: Math.abs(shift) * own.length,
  };
}

function newScene(draft: ScoredBook, { name }: Revision, { fresh, place }: SceneChange): Weighted[] {
  const { scene } = itemAt(draft.sentences, place);
  const contrast = contrastOf(draft, scene);
  if (!contrast) return [];
  const text = `“${nameOfScene(draft, scene)}” is new since ${name}. Its ${fresh.length} sentences are ${contrast.words}.`;
  return [{ text, first: place, count: fresh.length, change: changeOf([contrast]), weight: contrast.weight }];
}

/** Its passage is the sentence after which it stood. */
function cutScene(draft: ScoredBook, { name, book, places }: Revision, scene: number): Weighted[] {
  const contrast = contrastOf(book, scene);
  if (!contrast || draft.sentences.length === 0) return [];
  const { first, count } = itemAt(book.scenes, scene);
  const before = places.findLast((place, index) => index < first && place !== undefined) ?? 0;
  const text = `Since ${name}, the scene that was “${nameOfScene(book, scene)}” has been cut. Its ${count} sentences were ${contrast.words}.`;
  const change = changeOf([{ ...contrast, shift: -contrast.shift }], digestOfScene(book, scene));
  return [{ text, first: before, count: 1, change, weight: contrast.weight }];
}
