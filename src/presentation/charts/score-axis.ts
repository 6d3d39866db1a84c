import { heightOf, isLinear, scoreAtHeight, titleOf, type Emotion } from '../../emotion';
import { PLAIN_LINE, type ChartSeries, type YAxis } from './echarts';
import { fontOf, type Palette } from './palette';

/** The pixels that the axis needs beside and above the plot. */
export const SCORE_AXIS_MARGIN = { left: 42, top: 24 } as const;

const NAME_GAP = 10;
const TICK_STEPS = [0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5];

function ticksOf(emotion: Emotion): number[] {
  if (emotion === 'valence') return [-1, -0.5, 0, 0.5, 1];
  return isLinear(emotion) ? [0, 0.25, 0.5, 0.75, 1] : [0, 0.05, 0.25, 0.5, 1];
}

/** Two to four round scores. */
function ticksBetween(low: number, high: number): number[] {
  const step = TICK_STEPS.find((each) => (high - low) / each < 4) ?? 1;
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, at) => (first + at) * step);
}

function tickLabel(emotion: Emotion, height: number): string {
  const score = Number(scoreAtHeight(emotion, height).toFixed(3));
  const sign = score < 0 ? '−' : score > 0 && emotion === 'valence' ? '+' : '';
  return sign + String(Math.abs(score));
}

/** A y axis whose values are heights (see `heightOf`) and whose labels are real scores. */
export function scoreAxis(emotion: Emotion, palette: Palette, { min, max } = { min: 0, max: 1 }): YAxis {
  const ticks =
    max - min < 1 ? ticksBetween(scoreAtHeight(emotion, min), scoreAtHeight(emotion, max)) : ticksOf(emotion);
  const customValues = ticks.map((score) => heightOf(emotion, score));
  const name = isLinear(emotion) ? titleOf(emotion) : `${titleOf(emotion)} (square-root scale)`;
  return laneAxis({ name, min, max, customValues, formatter: (height) => tickLabel(emotion, height) }, palette);
}

/** A y axis for shares, from none to all. */
export function shareAxis(name: string, palette: Palette): YAxis {
  return laneAxis({ name, min: 0, max: 1, customValues: [0, 1], formatter: (share) => `${100 * share}%` }, palette);
}

function laneAxis(
  {
    name,
    min,
    max,
    customValues,
    formatter,
  }: { name: string; min: number; max: number; customValues: number[]; formatter: (value: number) => string },
  palette: Palette,
): YAxis {
  const font = fontOf(palette);
  return {
    type: 'value',
    min,
    max,
    name,
    nameGap: NAME_GAP,
    nameMoveOverlap: false,
    nameTextStyle: { ...font, align: 'left' },
    axisLine: { show: false, onZero: false },
    axisTick: { show: false, customValues },
    axisLabel: { ...font, customValues, formatter },
    splitLine: { lineStyle: { color: palette.muted, opacity: palette.highContrast ? 0.35 : 0.16 } },
  };
}

/** The line between pleasant and unpleasant. It is empty for the emotions that have no sign. */
export function zeroLine(emotion: Emotion, palette: Palette, from: number, to: number): ChartSeries {
  return {
    id: 'zero',
    ...PLAIN_LINE,
    lineStyle: { color: palette.muted, width: 1, opacity: 0.7 },
    data: emotion === 'valence' ? [from, to].map((x) => [x, heightOf(emotion, 0)]) : [],
  };
}
