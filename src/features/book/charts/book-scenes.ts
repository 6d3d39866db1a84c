/** What is drawn scene by scene: a level for each scene's mean score, and a bar for its share of dialogue. */
import { mean, sumOf } from '../../../base';
import { heightOf, type Emotion } from '../../../emotion';
import type { Stretch } from '../../../presentation/charts/arc-sampling';
import { PLAIN_LINE, type ChartSeries } from '../../../presentation/charts/echarts';
import type { Palette } from '../../../presentation/charts/palette';
import type { BookReport, Scene } from '../types';

/** In pixels. */
const MIN_WIDTH = 4;
const BAR_GAP = 1.5;

/** The scenes in view. One that is too narrow to see is taken together with the next. */
export function scenesInView({ scenes }: BookReport, { first, last }: Stretch, width: number): Scene[] {
  const least = (MIN_WIDTH * (last - first + 1)) / width;
  const seen: Scene[] = [];
  for (const scene of scenes) {
    if (scene.first > last || scene.first + scene.count <= first) continue;
    const before = seen.at(-1);
    if (before && before.count < least) {
      const count = before.count + scene.count;
      const dialogue = sumOf([before, scene], (each) => each.dialogue * each.count) / count;
      seen[seen.length - 1] = { first: before.first, count, dialogue };
    } else seen.push(scene);
  }
  return seen;
}

/** From edge to edge of each scene, less `gap` sentences. */
function stepsOf(scenes: readonly Scene[], heightAt: (scene: Scene) => number | null, gap = 0): (number | null)[][] {
  return scenes.flatMap((scene) => {
    const inset = Math.min(gap, scene.count / 2) / 2;
    const [from, to, height] = [scene.first + 0.5 + inset, scene.first + scene.count + 0.5 - inset, heightAt(scene)];
    return [
      [from, height],
      [to, height],
      [to, null],
    ];
  });
}

/** `scores` has one for each sentence of the book. */
export function sceneLevels(
  scenes: readonly Scene[],
  emotion: Emotion,
  scores: readonly (number | null)[],
  palette: Palette,
): ChartSeries & { data: (number | null)[][] } {
  return {
    id: 'levels',
    ...PLAIN_LINE,
    z: 3,
    lineStyle: { color: palette.foreground, width: 1.5, opacity: 0.75 },
    data: stepsOf(scenes, ({ first, count }) => {
      const own = scores.slice(first, first + count).filter((score) => score !== null);
      return own.length > 0 ? heightOf(emotion, mean(own)) : null;
    }),
  };
}

export function dialogueBars(
  scenes: readonly Scene[],
  { first, last }: Stretch,
  width: number,
  palette: Palette,
): ChartSeries {
  return {
    id: 'bars',
    ...PLAIN_LINE,
    lineStyle: { color: palette.muted, width: 1 },
    areaStyle: { color: palette.muted, opacity: 0.3 },
    data: stepsOf(scenes, ({ dialogue }) => dialogue, (BAR_GAP * (last - first + 1)) / width),
  };
}
