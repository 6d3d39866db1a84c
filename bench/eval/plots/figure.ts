import {
  LegendComponent,
  TitleComponent,
  type LegendComponentOption,
  type TitleComponentOption,
} from 'echarts/components';
import { use, type ComposeOption } from 'echarts/core';
import type { Point } from '../../../src/base/statistics/agreement';
import { renderSvg, type ChartOption, type ChartSeries, type Size } from '../../../src/presentation/charts/echarts';

use([LegendComponent, TitleComponent]);

/** Okabe and Ito's colours, with a shape for each so that colour is never the only difference. */
const MARKS = [
  { color: '#0072b2', symbol: 'circle' },
  { color: '#d55e00', symbol: 'triangle' },
  { color: '#009e73', symbol: 'rect' },
  { color: '#cc79a7', symbol: 'diamond' },
  { color: '#e69f00', symbol: 'emptyCircle' },
] as const;
export const INK = '#222222';

export interface Curve {
  readonly name: string;
  readonly points: readonly Point[];
}

export function markOf(index: number): (typeof MARKS)[number] {
  return MARKS[index % MARKS.length] ?? MARKS[0];
}

export function lineOf({ name, points }: Curve, index: number): ChartSeries {
  return { type: 'line', name, data: points.map((point) => [...point]), symbolSize: 6, ...markOf(index) };
}

export function axisOf(name: string, nameGap = 28) {
  return {
    type: 'value',
    name,
    nameGap,
    nameLocation: 'middle',
    nameTextStyle: { color: INK, fontSize: 13 },
    axisLabel: { color: INK },
    axisLine: { onZero: false },
  } as const;
}

/** On white, so that it reads the same on a dark page. */
export function figureSvg(
  option: ChartOption & ComposeOption<LegendComponentOption | TitleComponentOption>,
  size: Size,
): string {
  const legend = { top: 10, textStyle: { color: INK, fontSize: 13 } };
  return renderSvg({ backgroundColor: '#ffffff', textStyle: { fontFamily: 'sans-serif' }, legend, ...option }, size);
}
