import { firstIndexWhere } from '../../../base';
import { heightOf, type Emotion } from '../../../emotion';
import { sampledScores, smoothedLine, type Sample, type Stretch } from '../../../presentation/charts/arc-sampling';
import { PLAIN_LINE, POINT_CLOUD, type ChartSeries } from '../../../presentation/charts/echarts';
import { lineStyleOf } from '../../../presentation/charts/line-styles';
import type { Palette } from '../../../presentation/charts/palette';
import { reachIn, type BookReport } from '../types';

type Point = [x: number, height: number | null];
/** What SVG can redraw at once, for a lane. */
const MAX_SAMPLES = { points: 1500, line: 400 };
/** A character's line breaks where they are absent for this share of the book, and for more than a few sentences. */
const ABSENCE = { share: 0.06, sentences: 30 };

/** The line and points of one series in a lane. Smoothing counts only the series' own sentences. */
export function drawSeries(
  report: BookReport,
  index: number,
  lane: { index: number; emotion: Emotion },
  { first, last }: Stretch,
  palette: Palette,
): { line: Point[]; series: ChartSeries[] } {
  const { view, count, series } = report;
  const drawn = series[index];
  const scores = drawn?.scores[lane.index];
  if (!drawn || !scores) return { line: [], series: [] };
  const { places } = drawn;
  const own = {
    first: Math.max(0, firstIndexWhere(places, (place) => place >= first) - 1),
    last: Math.min(
      places.length - 1,
      firstIndexWhere(places, (place) => place > last),
    ),
  };
  const plotted = ([at, score]: Sample): Point => [
    (places[at] ?? 0) + 1,
    score === null ? null : heightOf(lane.emotion, score),
  ];
  const silence = Math.max(ABSENCE.sentences, ABSENCE.share * count);
  const line = smoothedLine(scores, own, MAX_SAMPLES.line, reachIn(report, { first, last }))
    .map(plotted)
    .flatMap((point, at, all): Point[] =>
      point[0] - (all[at - 1]?.[0] ?? Infinity) > silence ? [[point[0], null], point] : [point],
    );
  const lineStyle = { ...lineStyleOf(index, palette), ...(drawn.isEarlier && { width: 1.5 }) };
  const points = view.points && !drawn.isEarlier ? sampledScores(scores, own, MAX_SAMPLES.points / series.length) : [];
  const isSparse = points.length <= 150;
  return {
    line,
    series: [
      {
        id: `points ${index}`,
        ...POINT_CLOUD,
        symbolSize: isSparse ? 5 : 2.5,
        itemStyle: { color: lineStyle.color, opacity: palette.highContrast ? 0.55 : 0.45 },
        data: points.map(plotted),
      },
      {
        id: `line ${index}`,
        name: drawn.name,
        ...PLAIN_LINE,
        z: drawn.isEarlier ? 3 : 4,
        itemStyle: { color: lineStyle.color, opacity: 0 },
        lineStyle: { ...lineStyle, join: 'round' },
        data: line,
      },
    ],
  };
}
