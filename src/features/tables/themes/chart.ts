import { grouped, singleSpaced } from '../../../base';
import type { ChartOption, ChartSeries } from '../../../presentation/charts/echarts';
import { frameOf, rowsOf } from '../../../presentation/charts/interval-chart';
import { lineStyleOf } from '../../../presentation/charts/line-styles';
import type { Palette } from '../../../presentation/charts/palette';
import { percentCell } from '../../../presentation/table';
import type { ThemePart } from '../types';
import { sortedThemes } from './tables';
import { NO_THEME } from './types';

/** In pixels. */
const BAR_WIDTH = 14;
const SIDES = [
  { measure: 'complaints', sign: -1, style: 1 },
  { measure: 'praise', sign: 1, style: 0 },
] as const;

/** Complaints to the left and praise to the right, the most complained of on top. `names` are those of its rows. */
export function themeChart(
  part: ThemePart,
  palette: Palette,
): { description: string; height: number; option: ChartOption; names: string[] } {
  const themes = sortedThemes(part);
  const hasIntervals = themes.some(({ share }) => share.low !== null);
  const description = `Share who complain (left) and praise (right)${part.column === undefined ? '' : ` in “${part.column}”`}${hasIntervals ? ', with 95% intervals' : ''}`;
  const { font, axis, option } = frameOf(description, palette);
  const { height, ...rows } = rowsOf(
    themes.map(({ name, rows: count }) => `${singleSpaced(name)} (${grouped(count)})`),
    palette,
  );
  const series = SIDES.flatMap(({ measure, sign, style }): ChartSeries[] => {
    const strokes = (id: string, lineStyle: object, endsOf: (theme: (typeof themes)[number]) => (number | null)[]) => ({
      id: `${measure} ${id}`,
      type: 'line' as const,
      symbol: 'none',
      lineStyle,
      data: themes.flatMap((theme, at) => [...endsOf(theme), null].map((x) => [x && sign * x, at])),
    });
    const bars = (isTheme: boolean, color: string) =>
      strokes(String(isTheme), { color, width: BAR_WIDTH, opacity: 0.75 }, (theme) =>
        (theme.name !== NO_THEME) === isTheme ? [0, theme[measure].value] : [],
      );
    return [
      bars(true, lineStyleOf(style, palette).color),
      bars(false, palette.muted),
      strokes('intervals', { color: palette.foreground, width: 1.5 }, ({ [measure]: { low, high } }) => [low, high]),
    ];
  });
  const axisLabel = { ...font, formatter: (value: number) => percentCell(Math.abs(value)).text };
  return {
    description,
    height,
    names: themes.map(({ name }) => name),
    option: { ...option, ...rows, xAxis: { ...axis, type: 'value', minInterval: 0.01, axisLabel }, series },
  };
}
