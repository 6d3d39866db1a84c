import { PLAIN_LINE, type ChartSeries } from './echarts';
import type { Palette } from './palette';

export interface Marker {
  readonly x: number;
  /** Where the dot goes; none for a sentence with no score. */
  readonly height: number | undefined;
}

/** Above all data. */
const LAYER = 8;

/** A dashed rule with a ring on it, so that it reads without colour. With no marker the series are there, but empty. */
export function cursorMarker(marker: Marker | undefined, palette: Palette): ChartSeries[] {
  return [
    {
      id: 'cursor-rule',
      ...PLAIN_LINE,
      z: LAYER,
      lineStyle: { color: palette.foreground, width: 1, type: [3, 3], opacity: 0.8 },
      data: marker ? [0, 1].map((height) => [marker.x, height]) : [],
    },
    {
      id: 'cursor-dot',
      type: 'scatter',
      silent: true,
      z: LAYER + 1,
      symbolSize: 7,
      itemStyle: { color: palette.background, borderColor: palette.foreground, borderWidth: 1.5, opacity: 1 },
      data: marker?.height === undefined ? [] : [[marker.x, marker.height]],
    },
  ];
}
