import { axisOf, figureSvg, lineOf, type Curve } from './figure';

export function narrowingPlot(widths: readonly Curve[]): string {
  return figureSvg(
    {
      grid: { left: 64, right: 24, top: 48, bottom: 54 },
      xAxis: { ...axisOf('Share of the sentence read'), min: 0, max: 1 },
      yAxis: { ...axisOf('Mean width of the 5–95% band', 42), min: 0 },
      series: widths.map(lineOf),
    },
    { width: 640, height: 380 },
  );
}
