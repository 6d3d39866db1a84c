import { LEVELS } from '../../../src/emotion/quantiles';
import type { ChartSeries } from '../../../src/presentation/charts/echarts';
import { axisOf, figureSvg, INK, lineOf } from './figure';

/** In pixels. */
const [SIDE, LEFT, TOP, GAP, BOTTOM] = [190, 64, 72, 36, 54];

interface Panel {
  readonly title: string;
  /** One share for each of `LEVELS`. */
  readonly curves: readonly { name: string; coverage: readonly number[] }[];
}

/** Square panels in a row. A calibrated curve lies on the dashed diagonal. */
export function calibrationPlot(panels: readonly Panel[]): string {
  const leftOf = (panel: number) => LEFT + panel * (SIDE + GAP);
  const unit = { min: 0, max: 1, interval: 0.25 };
  const diagonal: ChartSeries = {
    type: 'line',
    data: [
      [0, 0],
      [1, 1],
    ],
    symbol: 'none',
    lineStyle: { color: INK, type: 'dashed', width: 1 },
  };
  return figureSvg(
    {
      title: panels.map(({ title }, panel) => ({
        text: title,
        left: leftOf(panel) + SIDE / 2,
        top: TOP - 28,
        textAlign: 'center',
        textStyle: { color: INK, fontSize: 13 },
      })),
      grid: panels.map((_, panel) => ({
        left: leftOf(panel),
        top: TOP,
        width: SIDE,
        height: SIDE,
        outerBoundsMode: 'none',
      })),
      xAxis: panels.map((_, gridIndex) => ({ ...axisOf('Level'), ...unit, gridIndex })),
      yAxis: panels.map((_, gridIndex) => ({
        ...axisOf(gridIndex === 0 ? 'Final scores at or below' : '', 42),
        ...unit,
        gridIndex,
        axisLabel: { color: INK, show: gridIndex === 0 },
      })),
      series: panels.flatMap(({ curves }, panel) =>
        [
          diagonal,
          ...curves.map(({ name, coverage }, index) =>
            lineOf({ name, points: LEVELS.map((level, at) => [level, coverage[at] ?? NaN]) }, index),
          ),
        ].map((series) => ({ ...series, xAxisIndex: panel, yAxisIndex: panel })),
      ),
    },
    { width: leftOf(panels.length) - GAP / 2, height: TOP + SIDE + BOTTOM },
  );
}
