import type { Trajectory } from '../core/trajectory';
import { renderSvg, type Size } from './echarts';
import { fanChartOption, type FanChartSettings } from './fan-chart';

/** A still fan chart on a transparent ground. It is under 50 KB for any sentence, even as base64, so it fits a hover. */
export function fanChartSvg(trajectory: Trajectory, settings: FanChartSettings & Size): string {
  return renderSvg(fanChartOption(trajectory, settings), settings);
}
