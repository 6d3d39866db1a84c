import { LegendComponent } from 'echarts/components';
import { use } from 'echarts/core';
import { groupBy, grouped, highest, listed, singleSpaced, sumOf } from '../../../base';
import type { Emotion } from '../../../emotion';
import type { ChartOption, ChartSeries } from '../../../presentation/charts/echarts';
import { frameOf, intervalChart, LAYOUT as MARGINS } from '../../../presentation/charts/interval-chart';
import { lineStyleOf } from '../../../presentation/charts/line-styles';
import type { Palette } from '../../../presentation/charts/palette';
import { nameOfPart, namesIn, NO_DATE, type Figure, type Part, type Summary, type SummaryReport } from '../types';

use([LegendComponent]);

export interface SummaryChart {
  readonly description: string;
  readonly height: number;
  readonly option: ChartOption;
  /** Where each figure is drawn. */
  readonly points: readonly { part: Part; x: number; y: number }[];
}

/** In pixels. */
const LAYOUT = { ...MARGINS, legend: 24, scores: 56, trend: 240 };
const MAX_LINES = 6;
const NAMES_PER_LINE = 3;
const DAY_MS = 86_400_000;
const LABELS: Record<string, string> = { year: 'yyyy', quarter: 'yyyy-mm', month: 'yyyy-mm' };
/** A line breaks where periods are further apart than this many of the shortest step. */
const MAX_STEP = 1.5;

/** What a chart draws of each part. */
interface Plot {
  readonly title: string;
  readonly isShare: boolean;
  readonly figureOf: (part: Part) => Figure | undefined;
}

/** Means of valence cancel praise against complaint, so its charts show the share who are negative. */
function plotOf(emotion: Emotion): Plot {
  const isShare = emotion === 'valence';
  return {
    title: isShare ? 'Share who are negative' : `Mean ${emotion}`,
    isShare,
    figureOf: ({ emotions }) => emotions[emotion]?.[isShare ? 'negative' : 'mean'],
  };
}

function describe({ title, figureOf }: Plot, by: string, parts: readonly Part[]): string {
  const figures = parts.flatMap((part) => figureOf(part) ?? []);
  const bare = figures.filter(({ low }) => low === null).length;
  const intervals =
    bare === figures.length
      ? 'too few people for intervals'
      : `with 95% intervals${bare > 0 ? ' where people are enough' : ''}`;
  return `${title}${by && ` by ${by}`}, ${intervals}`;
}

function formatOf({ isShare }: Plot): (value: number) => string {
  return (value) => (isShare ? `${Number((100 * value).toFixed(1))}%` : String(value));
}

/** Long names of two parts may start alike, so the middle goes. */
function shortNameOf({ column, group }: Part): string {
  return singleSpaced(nameOfPart({ column, group })).replace(/^(.{14}).{2,}(.{18})$/su, '$1…$2');
}

/** Each group's figure as a dot, on its interval. */
function groupChart({ groups, columns, all, settings }: Summary, plot: Plot, palette: Palette): SummaryChart {
  const { figureOf } = plot;
  const parts = [...groups, ...columns, all];
  const description = describe(plot, listed(namesIn(settings.groupBy)), parts);
  const figures = parts.map(figureOf);
  const rows = parts.map((part, at) => ({
    ...figures[at],
    label: `${shortNameOf(part)} (${grouped(part.scored)})`,
  }));
  return {
    description,
    points: parts.flatMap((part, y) => (figures[y] ? [{ part, x: figures[y].value, y }] : [])),
    ...intervalChart(description, rows, figureOf(all)?.value ?? null, palette, formatOf(plot)),
  };
}

/** A line for each of the largest groups, with each period's interval as a whisker. */
function trendChart({ periods, settings }: Summary, plot: Plot, palette: Palette): SummaryChart {
  const { figureOf } = plot;
  const dated = periods.filter(({ period }) => period !== NO_DATE);
  const all = [...groupBy(dated, ({ column, group }) => nameOfPart({ column, group }))];
  const lines = highest(all, MAX_LINES, ([, parts]) => sumOf(parts, ({ scored }) => scored));
  const which = lines.length < all.length ? `, for the ${MAX_LINES} largest groups` : '';
  const description = describe(plot, `${settings.period ?? ''}${which}`, dated);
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
    const whiskers = parts.flatMap((part) =>
      [figureOf(part)?.low, figureOf(part)?.high, null].map((y) => [xOf(part), y ?? null]),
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
          const point = [xOf(part), figureOf(part)?.value ?? null];
          return xOf(part) - xOf(parts[at - 1] ?? part) > MAX_STEP * step ? [[xOf(part), null], point] : [point];
        }),
      },
    ];
  });
  const names = lines.flatMap(([, [first]]) =>
    first && (first.column ?? first.group) !== undefined ? shortNameOf(first) : [],
  );
  const top = LAYOUT.top + LAYOUT.legend * Math.ceil(names.length / NAMES_PER_LINE);
  return {
    description,
    points: lines.flatMap(([, parts], index) =>
      parts.flatMap((part) =>
        [figureOf(part) ?? []].flat().map(({ value }) => ({ part, x: xIn(index, part), y: value })),
      ),
    ),
    height: top + LAYOUT.trend + LAYOUT.bottom,
    option: {
      ...option,
      legend: {
        // ECharts keys plain objects by a series' name and by each line of a label, so neither may be "__proto__".
        data: names.map((_, index) => String(index)),
        formatter: (index) => ` ${names[Number(index)] ?? ''}`,
        top: LAYOUT.top - 8,
        left: LAYOUT.scores,
        itemWidth: 34,
        itemGap: 20,
        selectedMode: false,
        textStyle: { ...font, color: palette.foreground },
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
      yAxis: { ...axis, type: 'value', min: 0, axisLabel: { ...font, formatter: formatOf(plot) } },
      series,
    },
  };
}

/** All that a summary has for one emotion, each with the id of the table that has its figures. */
export function summaryCharts(
  summary: Summary,
  emotion: Emotion,
  palette: Palette,
): (SummaryChart & { table: string })[] {
  const [plot, hasTrend] = [plotOf(emotion), summary.periods.length > 0];
  const hasGroups = summary.groups.length + summary.columns.length > 0;
  return [
    ...(hasGroups || !hasTrend ? [{ table: emotion, ...groupChart(summary, plot, palette) }] : []),
    ...(hasTrend ? [{ table: `${emotion}-trend`, ...trendChart(summary, plot, palette) }] : []),
  ];
}

/** Shows the first finding, if that is a change or a difference in a theme. The others have an emotion's charts. */
export function findingChart({ summary, themes }: SummaryReport, palette: Palette): SummaryChart | undefined {
  const { kind, theme, measure, column, by, group } = summary.findings[0] ?? {};
  if (kind === 'overall' || theme === undefined || (measure !== 'complaints' && measure !== 'praise')) return undefined;
  const figures = new Map(
    themes?.parts.map((part) => [nameOfPart(part), part.themes.find(({ name }) => name === theme)]),
  );
  const plot = {
    title: `Share who ${measure === 'praise' ? 'praise' : 'complain about'} “${singleSpaced(theme)}”`,
    isShare: true,
    figureOf: (part: Part) => figures.get(nameOfPart(part))?.[measure],
  };
  if (kind === 'difference') return groupChart(summary, plot, palette);
  const periods = summary.periods.filter(
    (part) => part.column === column && (group === undefined || by !== undefined || part.group === group),
  );
  return trendChart({ ...summary, periods }, plot, palette);
}
