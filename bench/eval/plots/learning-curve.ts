import { axisOf, figureSvg, lineOf, type Curve } from './figure';

export function learningCurvePlot(curves: readonly Curve[]): string {
  return figureSvg(
    {
      grid: { left: 64, right: 32, top: 48, bottom: 54 },
      xAxis: { ...axisOf('Labelled sentences read'), min: 0 },
      yAxis: { ...axisOf('Mean Pearson of four emotions', 42), min: 0 },
      series: curves.map(lineOf),
    },
    { width: 640, height: 380 },
  );
}
