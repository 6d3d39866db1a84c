import { TitleComponent } from 'echarts/components';
import { use } from 'echarts/core';
import type { ChartOption, ChartSeries } from './echarts';
import { FONT_SIZE, fontOf, type Palette } from './palette';

use([TitleComponent]);

/** In pixels. */
export const LAYOUT = { top: 34, bottom: 30, right: 28, row: 24, letter: 6.4 };

/** What a chart with a title and plain axes starts from. */
export function frameOf(title: string, palette: Palette) {
  const font = fontOf(palette);
  const axis = {
    axisLine: { show: false },
    axisTick: { show: false },
    axisLabel: font,
    splitLine: { lineStyle: { color: palette.muted, opacity: 0.2 } },
  };
  const option = {
    animation: false,
    title: { text: title, left: 8, top: 4, textStyle: { ...font, color: palette.foreground, fontSize: FONT_SIZE + 1 } },
  };
  return { font, axis, option };
}

/** A dot on its interval for each row, beside a dashed line at `reference`. */
export function intervalChart(
  title: string,
  rows: readonly Whisker[],
  reference: number | null,
  palette: Palette,
  format?: (value: number) => string,
): { height: number; option: ChartOption } {
  const { font, axis, option } = frameOf(title, palette);
  const series: ChartSeries[] = [
    {
      id: 'whole',
      type: 'line',
      symbol: 'none',
      lineStyle: { color: palette.muted, width: 1, type: 'dashed' },
      data: [0, rows.length - 1].map((at) => [reference, at]),
    },
    {
      id: 'intervals',
      type: 'line',
      symbol: 'none',
      lineStyle: { color: palette.accent, width: 2 },
      data: rows.flatMap(({ low, high }, at) => [low, high, null].map((x) => [x ?? null, at])),
    },
    {
      id: 'means',
      type: 'scatter',
      symbolSize: 9,
      z: 4,
      itemStyle: { color: palette.accent, opacity: 1 },
      data: rows.map(({ value }, at) => [value ?? null, at]),
    },
  ];
  const { height, ...labelled } = rowsOf(
    rows.map(({ label }) => label),
    palette,
  );
  return {
    height,
    option: {
      ...option,
      ...labelled,
      xAxis: { ...axis, type: 'value', scale: true, axisLabel: { ...font, formatter: format } },
      series,
    },
  };
}

/** Room for a row with each label, from the top. */
export function rowsOf(
  labels: readonly string[],
  palette: Palette,
): { height: number } & Pick<ChartOption, 'grid' | 'yAxis'> {
  const { font, axis } = frameOf('', palette);
  const short = labels.map((label) => label.replace(/^(.{44}).{2,}/su, '$1…'));
  return {
    height: LAYOUT.top + LAYOUT.row * labels.length + LAYOUT.bottom,
    grid: {
      top: LAYOUT.top,
      bottom: LAYOUT.bottom,
      left: LAYOUT.right + LAYOUT.letter * Math.max(...short.map(({ length }) => length)),
      right: LAYOUT.right,
      outerBoundsMode: 'none',
    },
    yAxis: {
      ...axis,
      type: 'category',
      inverse: true,
      data: [...labels.keys()],
      axisLabel: { ...font, color: palette.foreground, interval: 0, formatter: (_, at) => short[at] ?? '' },
    },
  };
}

/** A value on its interval, in one row of a chart. */
export interface Whisker {
  readonly label: string;
  readonly value?: number;
  readonly low?: number | null;
  readonly high?: number | null;
}
