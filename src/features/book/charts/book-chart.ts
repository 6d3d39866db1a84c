import { LegendComponent } from 'echarts/components';
import { use } from 'echarts/core';
import { overview, slider } from '../../../presentation/charts/arc-chart';
import { stretchOf, type Zoom } from '../../../presentation/charts/arc-zoom';
import { cursorMarker } from '../../../presentation/charts/cursor-marker';
import { BARE_AXIS, type ChartOption, type ChartSeries } from '../../../presentation/charts/echarts';
import { fontOf, type Palette } from '../../../presentation/charts/palette';
import { SCORE_AXIS_MARGIN, scoreAxis, shareAxis, zeroLine } from '../../../presentation/charts/score-axis';
import type { BookReport, SentenceRun } from '../types';
import { chapterLabels, divisionMarks, passageBand } from './book-marks';
import { dialogueBars, sceneLevels, scenesInView } from './book-scenes';
import { drawSeries } from './book-series';

use([LegendComponent]);

export interface BookChartSettings {
  readonly palette: Palette;
  readonly width: number;
  readonly zoom: Zoom;
  /** A live chart has a slider, and may mark a sentence and a passage. */
  readonly live?: { readonly marked?: number; readonly passage?: SentenceRun };
}

/** In pixels. */
const MARGIN = { left: SCORE_AXIS_MARGIN.left, right: 24, legend: 26, lane: 30, labels: 26, slider: 34 };
const LANES = [260, 150, 130, 110];
const DIALOGUE_LANE = 40;
/** Without the points, a lane fits its lines, but never magnifies less than this share of the scale. */
const MIN_RANGE = 0.1;
const WHOLE_RANGE = { min: 0, max: 1 };

function layoutOf({ view, series, scenes }: BookReport) {
  const height = LANES[view.emotions.length - 1] ?? LANES.at(-1) ?? 0;
  const hasLegend = series.length > 1 || view.split !== 'none';
  const hasDialogue = scenes.length > 1 && scenes.some(({ dialogue }) => dialogue > 0);
  const topOf = (lane: number) => (hasLegend ? MARGIN.legend : 0) + MARGIN.lane + lane * (height + MARGIN.lane);
  const bottom = topOf(view.emotions.length) + (hasDialogue ? DIALOGUE_LANE : -MARGIN.lane) + MARGIN.labels;
  return { height, hasLegend, hasDialogue, topOf, bottom };
}

export function bookChartHeight(report: BookReport, isLive: boolean): number {
  return layoutOf(report).bottom + (isLive ? MARGIN.slider : 0);
}

/** A lane for each emotion, with a line for each series, and then one for dialogue. x counts the book's sentences from 1. */
export function bookChartOption(report: BookReport, { palette, width, zoom, live }: BookChartSettings): ChartOption {
  const { view, count, series } = report;
  const { height, hasLegend, hasDialogue, topOf } = layoutOf(report);
  const stretch = stretchOf(zoom, count);
  const inner = width - MARGIN.left - MARGIN.right;
  const labels = chapterLabels(report, stretch, inner);
  const font = fontOf(palette);
  const [from, to] = [0.5, Math.max(1, count) + 0.5];

  const scenes = scenesInView(report, stretch, inner);
  const marker = live?.marked === undefined ? undefined : { x: live.marked + 1, height: undefined };

  const scoreLanes = view.emotions.map((emotion, index) => {
    const drawn = series.map((_, at) => drawSeries(report, at, { index, emotion }, stretch, palette));
    // Among several lines, it would not be clear whose mean a level is.
    const hasLevels = !hasLegend && report.scenes.length > 1;
    const levels = sceneLevels(hasLevels ? scenes : [], emotion, series[0]?.scores[index] ?? [], palette);
    const heights = drawn.flatMap(({ line }) => line.flatMap(([, y]) => y ?? []));
    const range = view.points ? WHOLE_RANGE : rangeOf([...heights, ...levels.data.flatMap(([, y]) => y ?? [])]);
    const layers = [zeroLine(emotion, palette, from, to), levels, ...drawn.flatMap((each) => each.series)];
    return { name: emotion, height, range, axis: scoreAxis(emotion, palette, range), layers };
  });
  const dialogueLane = {
    name: '(dialogue)',
    height: DIALOGUE_LANE,
    range: WHOLE_RANGE,
    axis: shareAxis('Dialogue in each scene', palette),
    layers: [dialogueBars(scenes, stretch, inner, palette)],
  };
  const lanes = [...scoreLanes, ...(hasDialogue ? [dialogueLane] : [])].map((lane, index, all) => {
    const layers: ChartSeries[] = [
      passageBand(live?.passage, lane.range, palette),
      ...divisionMarks(report, stretch, lane.range, inner, palette),
      ...lane.layers,
      ...cursorMarker(marker, palette),
    ];
    const isLast = index === all.length - 1;
    return {
      grid: {
        left: MARGIN.left,
        right: MARGIN.right,
        top: topOf(index),
        height: lane.height,
        outerBoundsMode: 'none' as const,
      },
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
      yAxis: { ...lane.axis, gridIndex: index },
      series: layers.map((each) => ({
        ...each,
        id: `${String(each.id)} ${lane.name}`,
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
  if (heights.length === 0) return WHOLE_RANGE;
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const spare = Math.max(0.1 * (high - low), (MIN_RANGE - (high - low)) / 2);
  return { min: Math.max(0, low - spare), max: Math.min(1, high + spare) };
}
