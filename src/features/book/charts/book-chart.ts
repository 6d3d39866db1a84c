import { LegendComponent } from 'echarts/components';
import { use } from 'echarts/core';
import { overview, slider } from '../../../presentation/charts/arc-chart';
import { stretchOf, type Zoom } from '../../../presentation/charts/arc-zoom';
import { cursorMarker } from '../../../presentation/charts/cursor-marker';
import { BARE_AXIS, type ChartOption, type ChartSeries } from '../../../presentation/charts/echarts';
import { fontOf, type Palette } from '../../../presentation/charts/palette';
import { SCORE_AXIS_MARGIN, scoreAxis, zeroLine } from '../../../presentation/charts/score-axis';
import type { BookReport } from '../types';
import { chapterLabels, divisionMarks } from './book-marks';
import { drawSeries } from './book-series';

use([LegendComponent]);

export interface BookChartSettings {
  readonly palette: Palette;
  readonly width: number;
  readonly zoom: Zoom;
  /** A live chart has a slider, and may mark a sentence. */
  readonly live?: { readonly marked?: number };
}

/** In pixels. */
const MARGIN = { left: SCORE_AXIS_MARGIN.left, right: 24, legend: 26, lane: 30, labels: 26, slider: 34 };
const LANES = [260, 170, 130, 110];
/** Without the points, a lane fits its lines, but never magnifies less than this share of the scale. */
const MIN_RANGE = 0.1;

function layoutOf({ view, series }: BookReport) {
  const height = LANES[view.emotions.length - 1] ?? LANES.at(-1) ?? 0;
  const hasLegend = series.length > 1 || view.split !== 'none';
  const topOf = (lane: number) => (hasLegend ? MARGIN.legend : 0) + MARGIN.lane + lane * (height + MARGIN.lane);
  return { height, hasLegend, topOf, bottom: topOf(view.emotions.length) - MARGIN.lane + MARGIN.labels };
}

export function bookChartHeight(report: BookReport, isLive: boolean): number {
  return layoutOf(report).bottom + (isLive ? MARGIN.slider : 0);
}

/** A lane for each emotion, with a line for each series. x counts the book's sentences from 1. */
export function bookChartOption(report: BookReport, { palette, width, zoom, live }: BookChartSettings): ChartOption {
  const { view, count, series } = report;
  const { height, hasLegend, topOf } = layoutOf(report);
  const stretch = stretchOf(zoom, count);
  const inner = width - MARGIN.left - MARGIN.right;
  const labels = chapterLabels(report, stretch, inner);
  const font = fontOf(palette);
  const [from, to] = [0.5, Math.max(1, count) + 0.5];

  const lanes = view.emotions.map((emotion, index) => {
    const drawn = series.map((_, at) => drawSeries(report, at, { index, emotion }, stretch, palette));
    const range = view.points
      ? { min: 0, max: 1 }
      : rangeOf(drawn.flatMap(({ line }) => line.flatMap(([, y]) => y ?? [])));
    const marker = live?.marked === undefined ? undefined : { x: live.marked + 1, height: undefined };
    const layers: ChartSeries[] = [
      zeroLine(emotion, palette, from, to),
      ...divisionMarks(report, stretch, range, inner, palette),
      ...drawn.flatMap((each) => each.series),
      ...cursorMarker(marker, palette),
    ];
    const isLast = index === view.emotions.length - 1;
    return {
      grid: { left: MARGIN.left, right: MARGIN.right, top: topOf(index), height, outerBoundsMode: 'none' as const },
      xAxis: {
        type: 'value' as const,
        gridIndex: index,
        ...(live ? { min: from, max: to } : { min: stretch.first + 0.5, max: Math.max(1, stretch.last + 1) + 0.5 }),
        ...BARE_AXIS,
        axisLabel: {
          ...font,
          show: isLast,
          hideOverlap: true,
          customValues: [...labels.keys()],
          formatter: (x: number) => labels.get(x) ?? '',
        },
      },
      yAxis: { ...scoreAxis(emotion, palette, range), gridIndex: index },
      series: layers.map((each) => ({
        ...each,
        id: `${String(each.id)} ${emotion}`,
        xAxisIndex: index,
        yAxisIndex: index,
      })),
    };
  });
  const [lead = 'valence'] = view.emotions;
  const whole = Array.from({ length: count }, (): number | null => null);
  for (const { places, scores } of series.toReversed())
    places.forEach((place, at) => (whole[place] = scores[0]?.[at] ?? null));
  return {
    animation: false,
    legend: {
      show: hasLegend,
      top: 2,
      left: MARGIN.left,
      selectedMode: false,
      itemWidth: 34,
      data: series.map(({ name }) => name),
      textStyle: { ...font, color: palette.foreground, width: inner / series.length - 50, overflow: 'truncate' },
    },
    grid: lanes.map(({ grid }) => grid),
    xAxis: lanes.map(({ xAxis }) => xAxis),
    yAxis: lanes.map(({ yAxis }) => yAxis),
    ...(live && { dataZoom: { ...slider(count, { palette, zoom }), xAxisIndex: [...lanes.keys()] } }),
    series: [...(live ? [overview({ emotion: lead, scores: whole })] : []), ...lanes.flatMap((lane) => lane.series)],
  };
}

function rangeOf(heights: readonly number[]): { min: number; max: number } {
  if (heights.length === 0) return { min: 0, max: 1 };
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const spare = Math.max(0.1 * (high - low), (MIN_RANGE - (high - low)) / 2);
  return { min: Math.max(0, low - spare), max: Math.min(1, high + spare) };
}
