import {
  CustomChart,
  LineChart,
  ScatterChart,
  type CustomSeriesOption,
  type LineSeriesOption,
  type ScatterSeriesOption,
} from 'echarts/charts';
import {
  GridComponent,
  type DataZoomComponentOption,
  type GridComponentOption,
  type LegendComponentOption,
  type TitleComponentOption,
} from 'echarts/components';
import { init, use, type ComposeOption, type EChartsType } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import { PAPER } from './palette';

export type ChartSeries = LineSeriesOption | ScatterSeriesOption;

export type ChartOption = ComposeOption<
  | ChartSeries
  | CustomSeriesOption
  | GridComponentOption
  | DataZoomComponentOption
  | LegendComponentOption
  | TitleComponentOption
>;

export type YAxis = Exclude<ChartOption['yAxis'], unknown[] | undefined>;

export type Chart = EChartsType;

/** In pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export const PLAIN_LINE = { type: 'line', silent: true, symbol: 'none' } as const;
/** One path for all the points, not an element each. ECharts throws if that path has no points. */
export const POINT_CLOUD = { type: 'scatter', silent: true, large: true, largeThreshold: 1, progressive: 0 } as const;
export const BARE_AXIS = {
  axisLine: { show: false, onZero: false },
  axisTick: { show: false },
  splitLine: { show: false },
};

// The zoom slider is registered by the view that has one, which keeps it out of the extension host's bundle.
use([CustomChart, LineChart, ScatterChart, GridComponent, SVGRenderer]);

/** A live chart that fills `host`. */
export function mountChart(host: Parameters<typeof init>[0]): Chart {
  return init(host, null, { renderer: 'svg' });
}

/** XML has no way to write these, even as references. */
const NOT_XML = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** A still picture. It needs no DOM and leaves nothing running. */
export function renderSvg(option: ChartOption, { width, height }: Size): string {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width, height });
  try {
    chart.setOption({ ...option, animation: false });
    return chart.renderToSVGString().replace(NOT_XML, ' ');
  } finally {
    chart.dispose();
  }
}

/** For a file, which has no theme to follow. */
export function renderOnPaper(option: ChartOption, size: Size): string {
  return renderSvg({ ...option, backgroundColor: PAPER.background }, size);
}
