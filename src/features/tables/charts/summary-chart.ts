import { LegendComponent } from 'echarts/components';
import { use } from 'echarts/core';
import { groupBy, grouped, highest, singleSpaced, sumOf } from '../../../base';
import { titleOf, type Emotion } from '../../../emotion';
import type { ChartOption, ChartSeries } from '../../../presentation/charts/echarts';
import { frameOf, intervalChart, LAYOUT as MARGINS } from '../../../presentation/charts/interval-chart';
import { lineStyleOf } from '../../../presentation/charts/line-styles';
import type { Palette } from '../../../presentation/charts/palette';
import { NO_DATE, type Part, type Summary } from '../types';

use([LegendComponent]);

export interface SummaryChart {
  readonly description: string;
  readonly height: number;
  readonly option: ChartOption;
  /** Where each mean is drawn. */
  readonly points: readonly { part: Part; x: number; y: number }[];
}

/** In pixels. */
const LAYOUT = { ...MARGINS, legend: 24, scores: 56, trend: 240 };
const MAX_LINES = 6;
const DAY_MS = 86_400_000;
const LABELS: Record<string, string> = { year: 'yyyy', quarter: 'yyyy-mm', month: 'yyyy-mm' };
/** A line breaks where periods are further apart than this many of the shortest step. */
const MAX_STEP = 1.5;

function markOf(parts: readonly Part[], emotion: Emotion): string {
  const means = parts.flatMap(({ emotions }) => emotions[emotion]?.mean ?? []);
  const bare = means.filter(({ low }) => low === null).length;
  if (bare === means.length) return 'means of too few rows for intervals';
  return `means with 95% intervals${bare > 0 ? ', where rows are enough' : ''}`;
}

/** Each group's mean as a dot, on its interval. */
function groupChart({ groups, all, settings }: Summary, emotion: Emotion, palette: Palette): SummaryChart {
  const parts = [...groups, all];
  const description = `${titleOf(emotion)}${settings.groupBy === undefined ? '' : ` by ${settings.groupBy}`}: ${markOf(parts, emotion)}`;
  const means = parts.map(({ emotions }) => emotions[emotion]?.mean);
  const whole = all.emotions[emotion]?.mean.value ?? null;
  const rows = parts.map(({ group = 'All rows', scored }, at) => ({
    ...means[at],
    label: `${singleSpaced(group).replace(/^(.{22}).{2,}/su, '$1…')} (${grouped(scored)})`,
  }));
  return {
    description,
    points: parts.flatMap((part, y) => (means[y] ? [{ part, x: means[y].value, y }] : [])),
    ...intervalChart(description, rows, whole, palette),
  };
}

/** A line for each of the largest groups, with each period's interval as a whisker. */
function trendChart({ periods, settings }: Summary, emotion: Emotion, palette: Palette): SummaryChart {
  const dated = periods.filter(({ period }) => period !== NO_DATE);
  const all = [...groupBy(dated, ({ group }) => group)];
  const lines = highest(all, MAX_LINES, ([, parts]) => sumOf(parts, ({ scored }) => scored));
  const which = lines.length < all.length ? `, for the ${MAX_LINES} largest groups` : '';
  const description = `${titleOf(emotion)} by ${settings.period ?? ''}${which}: ${markOf(dated, emotion)}`;
  const { font, axis, option } = frameOf(description, palette);
  const times = [...new Set(dated.map(({ period = '' }) => Date.parse(period)))].sort((a, b) => a - b);
  const step = Math.min(...times.slice(1).map((time, at) => time - (times[at] ?? 0)), 366 * DAY_MS);
  // Whiskers of one period stand side by side.
  const xIn = (line: number, { period = '' }: Part) =>
    Date.parse(period) + (line - (lines.length - 1) / 2) * 0.07 * step;
  const labelOf = (time: number) =>
    new Date(time).toISOString().slice(0, (LABELS[settings.period ?? ''] ?? 'yyyy-mm-dd').length);
  const series = lines.flatMap(([, parts], index): ChartSeries[] => {
    const lineStyle = lineStyleOf(index, palette);
    const xOf = (part: Part) => xIn(index, part);
    const meanOf = (part: Part) => part.emotions[emotion]?.mean;
    const whiskers = parts.flatMap((part) =>
      [meanOf(part)?.low, meanOf(part)?.high, null].map((y) => [xOf(part), y ?? null]),
    );
    return [
      {
        id: `whiskers ${index}`,
        type: 'line',
        symbol: 'none',
        lineStyle: { color: lineStyle.color, width: 1, opacity: 0.7 },
        data: whiskers,
      },
      {
        id: `line ${index}`,
        name: String(index),
        type: 'line',
        symbol: 'circle',
        symbolSize: 5,
        itemStyle: { color: lineStyle.color },
        lineStyle,
        data: parts.flatMap((part, at) => {
          const point = [xOf(part), meanOf(part)?.value ?? null];
          return xOf(part) - xOf(parts[at - 1] ?? part) > MAX_STEP * step ? [[xOf(part), null], point] : [point];
        }),
      },
    ];
  });
  const names = lines.flatMap(([name]) => name ?? []);
  const top = LAYOUT.top + (names.length > 0 ? LAYOUT.legend : 0);
  return {
    description,
    points: lines.flatMap(([, parts], index) =>
      parts.flatMap((part) =>
        [part.emotions[emotion] ?? []].flat().map(({ mean }) => ({ part, x: xIn(index, part), y: mean.value })),
      ),
    ),
    height: top + LAYOUT.trend + LAYOUT.bottom,
    option: {
      ...option,
      legend: {
        // ECharts keys plain objects by a series' name and by each line of a label, so neither may be "__proto__".
        data: names.map((_, index) => String(index)),
        formatter: (index) => ` ${singleSpaced(names[Number(index)] ?? '')}`,
        top: LAYOUT.top - 8,
        left: LAYOUT.scores,
        itemWidth: 34,
        selectedMode: false,
        textStyle: { ...font, color: palette.foreground, width: 110, overflow: 'truncate' },
      },
      grid: { top, bottom: LAYOUT.bottom, left: LAYOUT.scores, right: LAYOUT.right, outerBoundsMode: 'none' },
      xAxis: {
        ...axis,
        type: 'value',
        min: (times[0] ?? 0) - step / 2,
        max: (times.at(-1) ?? 0) + step / 2,
        splitLine: { show: false },
        axisLabel: { ...font, customValues: times, hideOverlap: true, formatter: labelOf },
      },
      yAxis: { ...axis, type: 'value', scale: true },
      series,
    },
  };
}

/** All that a summary has for one emotion. */
export function summaryCharts(summary: Summary, emotion: Emotion, palette: Palette): SummaryChart[] {
  const hasTrend = summary.periods.length > 0;
  return [
    ...(summary.groups.length > 0 || !hasTrend ? [groupChart(summary, emotion, palette)] : []),
    ...(hasTrend ? [trendChart(summary, emotion, palette)] : []),
  ];
}
