/** A scene that ends where it began, and a run of scenes in one mood. */
import { capitalised, highest, itemAt, lastOf, mean } from '../../../base';
import type { Emotion } from '../../../emotion';
import { describeDoubt, doubtAbout } from '../doubt';
import { indicesOf, meanOf, scoreCell, wordsIn, type ScoredBook } from '../scored-book';
import type { Division, Finding } from '../types';
import { describeLength, partsOf, runOf, sceneAt } from './story';

/** A shorter scene has too few sentences for the means of its parts to show that it is level. */
const MIN_SCENE = { words: 400, sentences: 32 };
const PARTS = 4;
/** The most that tension and valence may differ between a level scene's parts, and the most grip that it may have. */
const LEVEL = { range: 0.06, grip: 1.3 };

function rangeOf(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}

export function levelSceneFindings(book: ScoredBook, grip: readonly (number | undefined)[]): Finding[] {
  const scenes = book.scenes.flatMap((scene) => {
    const indices = indicesOf(scene).filter((index) => book.summaries[index]);
    if (indices.length < MIN_SCENE.sentences || wordsIn(book, indices) < MIN_SCENE.words) return [];
    const parts = partsOf(indices, PARTS);
    const [tension = [], valence = []] = (['tension', 'valence'] as const).map((emotion) =>
      parts.map((part) => meanOf(book, part, emotion) ?? 0),
    );
    const range = Math.max(rangeOf(tension), rangeOf(valence));
    const most = Math.max(...parts.map((part) => mean(part.map((index) => grip[index] ?? 0))));
    return range <= LEVEL.range && most <= LEVEL.grip && !doubtAbout(book, indices)
      ? { scene, tension, valence, range, most }
      : [];
  });
  return highest(scenes, 1, ({ range, most }) => -range / LEVEL.range - most / LEVEL.grip).map(
    ({ scene, tension, valence }) => {
      const course = (emotion: Emotion, levels: number[]) =>
        `${emotion} goes from ${scoreCell(emotion, levels[0]).text} to ${scoreCell(emotion, levels.at(-1)).text}`;
      const text =
        `${capitalised(sceneAt(book, scene.first))} ends in the mood in which it began. Over ${describeLength(book, indicesOf(scene))}, ` +
        `${course('tension', tension)} and ${course('valence', valence)}, with no turn between.`;
      return { kind: 'level-scene', text, first: scene.first, count: scene.count };
    },
  );
}

/** A scene is in a mood if the mean of each of its halves reaches `least`. */
const MOODS = [
  { name: 'dark', emotion: 'valence', sign: -1, least: 0.15 },
  { name: 'bright', emotion: 'valence', sign: 1, least: 0.12 },
] as const;
const MIN_RUN = { scenes: 5, words: 2500 };
/** A shorter scene neither makes a run nor breaks one. */
const MIN_COUNTED_SENTENCES = 10;

export function oneMoodFindings(book: ScoredBook): Finding[] {
  const scenes = book.scenes.filter(({ count }) => count >= MIN_COUNTED_SENTENCES);
  const runs = MOODS.flatMap((mood) => {
    const found: Division[][] = [[]];
    for (const scene of scenes) {
      const halves = partsOf(indicesOf(scene), 2).map((half) => mood.sign * (meanOf(book, half, mood.emotion) ?? 0));
      if (Math.min(...halves) >= mood.least) lastOf(found).push(scene);
      else found.push([]);
    }
    return found
      .filter(({ length }) => length >= MIN_RUN.scenes)
      .map((run) => ({ mood, run, indices: run.flatMap(indicesOf) }))
      .filter(({ indices }) => wordsIn(book, indices) >= MIN_RUN.words);
  });
  return highest(runs, 1, ({ indices }) => indices.length).map(({ mood: { name, emotion }, run, indices }) => {
    const own = new Set(indices);
    const rest = [...book.sentences.keys()].filter((index) => !own.has(index));
    const [here, there] = [indices, rest].map((some) => meanOf(book, some, emotion));
    const text =
      `From ${sceneAt(book, itemAt(run, 0).first)} to ${sceneAt(book, lastOf(run).first)}, ${run.length} scenes in a row ` +
      `are ${name} without a break. Over ${describeLength(book, indices)}, ${emotion} is ${scoreCell(emotion, here).text}` +
      `${there === undefined ? '' : `, against ${scoreCell(emotion, there).text} elsewhere`}.${describeDoubt(doubtAbout(book, indices))}`;
    return { kind: 'one-mood', text, ...runOf(indices) };
  });
}
