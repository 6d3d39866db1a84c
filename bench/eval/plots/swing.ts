import type { ChartSeries } from '../../../src/presentation/charts/echarts';
import { fitLine } from '../metrics/fit-line';
import { axisOf, figureSvg, markOf, type Curve } from './figure';

/** Each word's points with their least-squares line. */
export function swingPlot(words: readonly Curve[]): string {
  return figureSvg(
    {
      grid: { left: 64, right: 24, top: 48, bottom: 54 },
      xAxis: axisOf("The opening's valence"),
      yAxis: axisOf('Change in the median at the word', 42),
      series: words.flatMap(({ name: word, points }, index): ChartSeries[] => {
        const { slope, intercept } = fitLine(points);
        const xs = points.map(([x]) => x);
        const { color, symbol } = markOf(index);
        const name = `“${word}”, slope ${slope.toFixed(2).replace('-', '−')}`;
        return [
          {
            type: 'scatter',
            name,
            color,
            symbol,
            symbolSize: 6,
            itemStyle: { opacity: 0.6 },
            data: points.map((point) => [...point]),
          },
          {
            type: 'line',
            color,
            symbol: 'none',
            data: [Math.min(...xs), Math.max(...xs)].map((x) => [x, intercept + slope * x]),
          },
        ];
      }),
    },
    { width: 640, height: 420 },
  );
}
