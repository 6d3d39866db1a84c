import { HeatmapChart } from 'echarts/charts';
import { VisualMapComponent } from 'echarts/components';
import { use } from 'echarts/core';
import { axisOf, figureSvg, INK } from './figure';

use([HeatmapChart, VisualMapComponent]);

export interface HeadMap {
  readonly title: string;
  /** In a layer. */
  readonly heads: number;
  readonly accuracies: Float32Array;
}

const [PANEL, MARGIN, LEGEND] = [220, 60, 40];
const VIRIDIS = ['#440154', '#3b528b', '#21918c', '#5ec962', '#fde725'];

/** Rows of maps, each with heads across and layers upward. */
export function headMaps(rows: readonly (readonly HeadMap[])[]): string {
  const step = PANEL + MARGIN;
  const maps = rows.flatMap((row, down) =>
    row.map((map, across) => ({ ...map, left: MARGIN + across * step, top: LEGEND + 30 + down * (step + 15) })),
  );
  const axis = (name: string, gridIndex: number, length: number) => ({
    ...axisOf(name, 24),
    type: 'category',
    gridIndex,
    data: Array.from({ length }, (_, at) => at),
  });
  const option = {
    legend: { show: false },
    title: maps.map(({ title, left, top }) => ({
      text: title,
      left,
      top: top - 32,
      textStyle: { color: INK, fontSize: 13 },
    })),
    grid: maps.map(({ left, top }) => ({ left, top, width: PANEL, height: PANEL })),
    xAxis: maps.map(({ heads }, at) => axis('Head', at, heads)),
    yAxis: maps.map(({ heads, accuracies }, at) => axis('Layer', at, accuracies.length / heads)),
    visualMap: {
      min: 25,
      max: 100,
      orient: 'horizontal',
      left: 'center',
      top: 0,
      text: ['100%', '25%'],
      inRange: { color: VIRIDIS },
    },
    series: maps.map(({ heads, accuracies }, at) => ({
      type: 'heatmap',
      xAxisIndex: at,
      yAxisIndex: at,
      silent: true,
      progressive: 0,
      data: Array.from(accuracies, (share, head) => [
        head % heads,
        Math.floor(head / heads),
        Math.round(20 * share) * 5,
      ]),
    })),
  };
  const size = { width: (rows[0]?.length ?? 0) * step + 20, height: LEGEND + 10 + rows.length * (step + 15) };
  // The product's own option type leaves heat maps out.
  return figureSvg(option as unknown as Parameters<typeof figureSvg>[0], size);
}
