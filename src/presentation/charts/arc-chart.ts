import type { DataZoomComponentOption } from 'echarts/components';
import { color } from 'echarts/core';
import { heightOf, type Emotion } from '../../emotion';
import { sampledScores, smoothedLine, type Sample } from './arc-sampling';
import { leastSpan, MIN_IN_VIEW, stretchOf, WHOLE, type Zoom } from './arc-zoom';
import { cursorMarker } from './cursor-marker';
import { BARE_AXIS, PLAIN_LINE, POINT_CLOUD, type ChartOption, type ChartSeries } from './echarts';
import { fontOf, type Palette } from './palette';
import { SCORE_AXIS_MARGIN, scoreAxis, zeroLine } from './score-axis';

/** One emotion's score for each sentence of a document; null is a gap. */
export interface ArcScores {
  readonly emotion: Emotion;
  readonly scores: readonly (number | null)[];
}

export interface ArcChartSettings {
  readonly palette: Palette;
  readonly zoom: Zoom;
  /** The sentence under the cursor. */
  readonly marked?: number;
}

/** In pixels. */
const MARGIN = { ...SCORE_AXIS_MARGIN, right: 24, bottom: 56 } as const;
const SLIDER = { height: 22, bottom: 6 } as const;
/** About what a panel can show, and what SVG can redraw at each keystroke. */
const MAX_SAMPLES = { points: 900, line: 300, overview: 150 } as const;
/** With more points than this, they are drawn smaller and fainter. */
const SPARSE = 150;

function plotted(emotion: Emotion, samples: readonly Sample[]): (number | null)[][] {
  return samples.map(([index, score]) => [index + 1, score === null ? null : heightOf(emotion, score)]);
}

/** Never seen in the plot: the slider takes its miniature of the whole document from the first series. */
export function overview({ emotion, scores }: ArcScores): ChartSeries {
  const line = smoothedLine(scores, stretchOf(WHOLE, scores.length), MAX_SAMPLES.overview);
  // The slider would draw a gap as the lowest score, so the line runs level through gaps.
  let level = line.find(([, score]) => score !== null)?.[1] ?? null;
  const samples = line.map(([index, score]): Sample => [index, (level = score ?? level)]);
  return {
    id: 'overview',
    ...PLAIN_LINE,
    lineStyle: { width: 0 },
    data: plotted(emotion, samples),
  };
}

function pointsAndLine({ emotion, scores }: ArcScores, { palette, zoom }: ArcChartSettings): ChartSeries[] {
  const stretch = stretchOf(zoom, scores.length);
  const points = sampledScores(scores, stretch, MAX_SAMPLES.points);
  const sparse = points.length <= SPARSE;
  return [
    {
      id: 'points',
      ...POINT_CLOUD,
      symbolSize: sparse ? 5 : 3,
      itemStyle: { color: palette.accent, opacity: palette.highContrast ? 0.6 : sparse ? 0.45 : 0.35 },
      data: plotted(emotion, points),
    },
    {
      id: 'line',
      ...PLAIN_LINE,
      smooth: 0.3,
      smoothMonotone: 'x',
      lineStyle: { color: palette.accent, width: 2.25, join: 'round', cap: 'round' },
      data: plotted(emotion, smoothedLine(scores, stretch, MAX_SAMPLES.line)),
    },
  ];
}

export function slider(count: number, { palette, zoom }: ArcChartSettings): DataZoomComponentOption {
  const miniature = (color: string, opacity: number) => ({
    lineStyle: { color, width: 1, opacity },
    areaStyle: { opacity: 0 },
  });
  const handleStyle = { color: palette.background, borderColor: palette.muted };
  return {
    id: 'zoom',
    type: 'slider',
    show: count > MIN_IN_VIEW,
    ...zoom,
    ...SLIDER,
    left: MARGIN.left,
    right: MARGIN.right,
    minSpan: leastSpan(count),
    // The series hold only what is in view already.
    filterMode: 'none',
    showDetail: false,
    brushSelect: false,
    backgroundColor: 'transparent',
    borderColor: color.modifyAlpha(palette.muted, palette.highContrast ? 1 : 0.35),
    fillerColor: color.modifyAlpha(palette.accent, 0.1),
    dataBackground: miniature(palette.muted, 0.5),
    selectedDataBackground: miniature(palette.accent, 0.9),
    handleStyle,
    emphasis: { handleStyle: { ...handleStyle, borderColor: palette.accent }, handleLabel: { show: false } },
  };
}

/** The sentence nearest to a place on the x axis. */
export function sentenceAtX(x: number, count: number): number {
  return Math.min(count - 1, Math.max(0, Math.round(x) - 1));
}

/** A document's arc: each sentence's score under a smoothed line. x counts sentences from 1. */
export function arcChartOption(arc: ArcScores, settings: ArcChartSettings): ChartOption {
  const { emotion, scores } = arc;
  const { palette, marked } = settings;
  const [from, to] = [0.5, Math.max(1, scores.length) + 0.5];
  const score = scores[marked ?? -1];
  const marker =
    score === undefined
      ? undefined
      : { x: (marked ?? 0) + 1, height: score === null ? undefined : heightOf(emotion, score) };
  return {
    animation: false,
    grid: { ...MARGIN, outerBoundsMode: 'none' },
    xAxis: {
      type: 'value',
      min: from,
      max: to,
      minInterval: 1,
      splitNumber: 4,
      ...BARE_AXIS,
      axisLabel: {
        ...fontOf(palette),
        showMinLabel: false,
        showMaxLabel: false,
        hideOverlap: true,
      },
    },
    yAxis: scoreAxis(emotion, palette),
    dataZoom: slider(scores.length, settings),
    series: [
      overview(arc),
      zeroLine(emotion, palette, from, to),
      ...pointsAndLine(arc, settings),
      ...cursorMarker(marker, palette),
    ],
  };
}
