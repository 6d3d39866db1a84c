import type { CustomSeriesOption } from 'echarts/charts';
import { color } from 'echarts/core';
import { formatScore, heightOf, medianOf, quantileAt, type Trajectory } from '../../../emotion';
import { cursorMarker } from '../../../presentation/charts/cursor-marker';
import { renderSvg, type ChartOption, type ChartSeries, type Size } from '../../../presentation/charts/echarts';
import { FONT_SIZE, type Palette } from '../../../presentation/charts/palette';
import { scoreAxis, zeroLine } from '../../../presentation/charts/score-axis';
import { FAN_MARGIN, layOutFan, type FanLayout } from './fan-layout';

export interface FanChartSettings {
  readonly palette: Palette;
  /** In pixels. It decides how many words are labelled. */
  readonly width: number;
  /** The step under the cursor. */
  readonly marked?: number;
}

type Point = [x: number, height: number];

/** The levels that bound each band, outermost first. The bands overlap, so the fan darkens inward. */
const BANDS = [
  [0.05, 0.95],
  [0.15, 0.85],
  [0.25, 0.75],
  [0.35, 0.65],
] as const;
const BAND_OPACITY = 0.13;
const MEDIAN = 0.5;

/** One level across the whole x axis. It ends on the score, or runs on level if the sentence is unfinished. */
function contour({ emotion, score, finished }: Trajectory, { columns, from, to }: FanLayout, level: number): Point[] {
  const points = columns.map(({ x, quantiles }): Point => [x, heightOf(emotion, quantileAt(quantiles, level))]);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return [];
  return [[from, first[1]], ...points, [to, finished ? heightOf(emotion, score) : last[1]]];
}

/** The accent, fading to nothing after the last word of an unfinished sentence. `left` and `right` are in pixels. */
function ink({ finished, steps }: Trajectory, { from, to }: FanLayout, accent: string, left: number, right: number) {
  if (finished) return accent;
  const colorStops = [
    { offset: (steps.length - 1 - from) / (to - from), color: accent },
    { offset: 1, color: color.modifyAlpha(accent, 0) },
  ];
  return { type: 'linear' as const, global: true, x: left, x2: right, y: 0, y2: 0, colorStops };
}

function fan(trajectory: Trajectory, layout: FanLayout, { palette, width }: FanChartSettings): CustomSeriesOption {
  const colour = ink(trajectory, layout, palette.accent, FAN_MARGIN.left, width - FAN_MARGIN.right);
  return {
    id: 'fan',
    type: 'custom',
    silent: true,
    data: layout.columns.length > 0 ? [[0, 0]] : [],
    renderItem: (_, api) => {
      const pixels = (level: number) => contour(trajectory, layout, level).map((point) => api.coord(point));
      const line = (level: number, lineWidth: number) => ({
        type: 'polyline' as const,
        shape: { points: pixels(level) },
        style: { fill: 'none', stroke: colour, lineWidth, lineJoin: 'round' as const },
      });
      const bands = BANDS.map(([low, high]) => ({
        type: 'polygon' as const,
        shape: { points: [...pixels(low), ...pixels(high).reverse()] },
        style: { fill: colour, opacity: BAND_OPACITY },
      }));
      const outline = palette.highContrast ? BANDS[0].map((level) => line(level, 1)) : [];
      return { type: 'group', children: [...bands, ...outline, line(MEDIAN, 2)] };
    },
  };
}

/** The score that a finished sentence closes on, or the ellipsis that an unfinished one trails off in. */
function ending({ emotion, score, finished, steps }: Trajectory, { to }: FanLayout, palette: Palette): ChartSeries {
  const last = steps.at(-1);
  return {
    id: 'ending',
    type: 'scatter',
    silent: true,
    z: 5,
    clip: false,
    symbolSize: 8,
    itemStyle: { color: finished ? palette.accent : 'transparent', opacity: 1 },
    label: {
      show: true,
      position: 'right',
      distance: finished ? 4 : 0,
      formatter: () => (finished ? formatScore(emotion, score) : '…'),
      color: palette.foreground,
      fontSize: FONT_SIZE,
      fontFamily: palette.fontFamily,
      fontWeight: 'bold',
    },
    data: [[to, heightOf(emotion, finished || !last ? score : medianOf(last.quantiles))]],
  };
}

function wordAxis({ from, to, labels, slant }: FanLayout, { palette, marked }: FanChartSettings): ChartOption['xAxis'] {
  const customValues = [...labels.keys()].sort((a, b) => a - b);
  return {
    type: 'value',
    min: from,
    max: to,
    triggerEvent: true,
    axisLine: { show: false, onZero: false },
    splitLine: { show: false },
    axisTick: { show: true, customValues, length: 3, lineStyle: { color: palette.muted, opacity: 0.6 } },
    axisLabel: {
      customValues,
      rotate: slant,
      margin: slant === 0 ? 7 : 9,
      showMinLabel: true,
      showMaxLabel: true,
      fontSize: FONT_SIZE,
      fontFamily: palette.fontFamily,
      color: (x) => (Number(x) === marked ? palette.foreground : palette.muted),
      // What a function returns is not read as a template, nor as rich text while there is no `rich` here.
      formatter: (x: number) => labels.get(x) ?? '',
    },
  };
}

/** A sentence's trajectory as a fan chart. A step's x is its index. */
export function fanChartOption(trajectory: Trajectory, settings: FanChartSettings): ChartOption {
  const { palette, width, marked } = settings;
  const { emotion, steps } = trajectory;
  const layout = layOutFan(trajectory, width, marked);
  const step = steps[marked ?? -1];
  const marker = step && { x: marked ?? 0, height: heightOf(emotion, medianOf(step.quantiles)) };
  return {
    animation: false,
    grid: { ...FAN_MARGIN, outerBoundsMode: 'none' },
    xAxis: wordAxis(layout, settings),
    yAxis: scoreAxis(emotion, palette),
    series: [
      zeroLine(emotion, palette, layout.from, layout.to),
      fan(trajectory, layout, settings),
      ending(trajectory, layout, palette),
      ...cursorMarker(marker, palette),
    ],
  };
}

/** A still fan chart on a transparent ground. It is under 50 KB for any sentence, even as base64, so it fits a hover. */
export function fanChartSvg(trajectory: Trajectory, settings: FanChartSettings & Size): string {
  return renderSvg(fanChartOption(trajectory, settings), settings);
}
