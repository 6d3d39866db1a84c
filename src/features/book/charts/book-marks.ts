/** Chapters and scenes along a book's x axis, on which sentence `index` lies at `index + 1`. */
import type { Stretch } from '../../../presentation/charts/arc-sampling';
import { PLAIN_LINE, type ChartSeries } from '../../../presentation/charts/echarts';
import { FONT_SIZE, type Palette } from '../../../presentation/charts/palette';
import type { BookReport, SentenceRun } from '../types';

/** In pixels. */
const LETTER_WIDTH = { lower: 0.56 * FONT_SIZE, upper: 0.7 * FONT_SIZE };
const MIN_SPACING = { chapter: 4, scene: 3 };
const MIN_LETTERS = 4;
/** As a share of the lane's height. */
const SCENE_TICK = 0.06;
const NUMBERED = /^(?:(?:chapter|ch)[\s._-]*)?(\d+|[IVXLC]+(?=[.:]|$))/i;

/** What fits above each chapter in view, by the middle of its visible part: its title, or else its number. */
export function chapterLabels({ chapters }: BookReport, { first, last }: Stretch, width: number): Map<number, string> {
  const labels = new Map<number, string>();
  for (const chapter of chapters) {
    const [from, to] = [Math.max(first, chapter.first), Math.min(last + 1, chapter.first + chapter.count)];
    if (from >= to) continue;
    const letter = LETTER_WIDTH[/\p{Lu}{3}/u.test(chapter.title) ? 'upper' : 'lower'];
    const room = Math.floor((width * (to - from)) / (last - first + 1) / letter) - 1;
    const number = NUMBERED.exec(chapter.title)?.[1];
    const shortened = room >= MIN_LETTERS ? `${chapter.title.slice(0, room - 1).trimEnd()}…` : '';
    const isRoomy = room >= chapter.title.length / 2 + 2 * MIN_LETTERS;
    labels.set(
      (from + to + 1) / 2,
      chapter.title.length <= room ? chapter.title : isRoomy ? shortened : (number ?? shortened),
    );
  }
  return labels;
}

/** A rule between chapters, and a tick between scenes, unless they are too close to tell apart. */
export function divisionMarks(
  { chapters, scenes }: BookReport,
  { first, last }: Stretch,
  { min, max }: { min: number; max: number },
  width: number,
  palette: Palette,
): ChartSeries[] {
  const marks = (id: 'chapter' | 'scene', starts: readonly number[], top: number, opacity: number): ChartSeries => {
    const seen = starts.filter((start) => start > first && start <= last);
    return {
      id,
      ...PLAIN_LINE,
      lineStyle: { color: palette.muted, width: 1, opacity },
      data:
        seen.length * MIN_SPACING[id] > width
          ? []
          : seen.flatMap((start) => [min, top, null].map((y) => [start + 0.5, y])),
    };
  };
  const chapterStarts = chapters.map((chapter) => chapter.first);
  const isChapter = new Set(chapterStarts);
  return [
    marks('chapter', chapterStarts, max, palette.highContrast ? 0.6 : 0.3),
    marks(
      'scene',
      scenes.map((scene) => scene.first).filter((start) => !isChapter.has(start)),
      min + SCENE_TICK * (max - min),
      0.9,
    ),
  ];
}

/** A band over a passage, from the bottom of a lane to its top. Without a passage the series is there, but empty. */
export function passageBand(passage: SentenceRun | undefined, { max }: { max: number }, palette: Palette): ChartSeries {
  return {
    id: 'passage',
    ...PLAIN_LINE,
    z: 1,
    lineStyle: { color: palette.accent, width: 3 },
    areaStyle: { color: palette.accent, opacity: palette.highContrast ? 0.35 : 0.2, origin: 'start' },
    data: passage ? [passage.first, passage.first + passage.count].map((edge) => [edge + 0.5, max]) : [],
  };
}
