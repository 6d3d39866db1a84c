import { listed, sum } from '../../base';
import type { Emotion } from '../../emotion';
import { renderOnPaper } from '../../presentation/charts/echarts';
import { PAPER } from '../../presentation/charts/palette';
import type { Exportable } from '../../presentation/export/exportable';
import { escaped, htmlPage, imageOf, methodsSection, sectionOf } from '../../presentation/export/html';
import { csvLine, jsonLine } from '../../presentation/export/lines';
import { findingChart, summaryCharts } from './charts/summary-chart';
import { fileNameOf } from './privacy';
import { figureTables, shownEmotions, skippedTable, tellingTable } from './summary-tables';
import { themeChart } from './themes/chart';
import { themeTables, wholesOf } from './themes/tables';
import {
  partsOf,
  QUANTILES,
  titleOfSummary,
  type Finding,
  type Summary,
  type SummaryLayout,
  type SummaryReport,
  type SummaryTable,
  type ThemeReport,
} from './types';

const WIDTH = 900;
const FIGURES = ['mean', 'difference', ...(Object.keys(QUANTILES) as (keyof typeof QUANTILES)[]), 'negative'] as const;

const FINDING_FIELDS = [
  'kind',
  'text',
  'column',
  'by',
  'group',
  'period',
  'lastPeriod',
  'measure',
  'theme',
  'emotion',
  'value',
  'against',
  'p',
] as const;

/** One for each part and emotion. */
function recordsOf(summary: Summary, quotes = true) {
  return partsOf(summary).flatMap(({ column, group = null, period = null, scored, respondents, skipped, emotions }) =>
    summary.settings.emotions.map((emotion) => ({
      column,
      group,
      period,
      emotion,
      scored,
      respondents,
      skipped: sum(Object.values(skipped)),
      reasons: skipped,
      ...emotions[emotion],
      ...(!quotes && { highest: undefined, lowest: undefined }),
    })),
  );
}

function summaryCsv(summary: Summary): string {
  const names = ['group', 'period', 'emotion', 'scored', 'skipped'] as const;
  const last = ['respondents', ...(summary.columns.length > 0 ? (['column'] as const) : [])] as const;
  const header = [...names, ...FIGURES.flatMap((figure) => [figure, `${figure}_low`, `${figure}_high`]), ...last];
  const lines = recordsOf(summary).map((record) => [
    ...names.map((name) => record[name]),
    ...FIGURES.flatMap((figure) => [record[figure]?.value, record[figure]?.low, record[figure]?.high]),
    ...last.map((name) => record[name]),
  ]);
  return [header, ...lines].map(csvLine).join('');
}

export function findingsAs(format: 'csv' | 'jsonl', findings: readonly Finding[]): string {
  if (format === 'jsonl') return findings.map(jsonLine).join('');
  return [FINDING_FIELDS, ...findings.map((finding) => FINDING_FIELDS.map((field) => finding[field]))]
    .map(csvLine)
    .join('');
}

/** What is printed, unlike the view, which shows one emotion at a time. */
export function printedTables(summary: Summary, layout: SummaryLayout, isShared = false): SummaryTable[] {
  const lead = leadOf(summary, layout);
  const emotions = [...new Set([lead, ...shownEmotions(summary)])];
  const telling = tellingTable(summary, lead, isShared);
  return [
    ...emotions.flatMap((emotion) => figureTables(summary, emotion)),
    ...(layout.quotes === false || telling.rows.length === 0 ? [] : [telling]),
    skippedTable(summary),
  ];
}

/** Names the emotions that have no table among these. */
export function absenceNotes({ absent }: Summary, tables: readonly SummaryTable[]): string[] {
  const left = absent.filter((emotion) => !tables.some((table) => table.emotion === emotion));
  return left.length > 0 ? [`Not shown, since hardly any row has them: ${listed(left)}.`] : [];
}

function leadOf({ settings }: Summary, { emotion }: SummaryLayout): Emotion {
  return emotion ?? settings.emotions[0] ?? 'valence';
}

function picturesOf(summary: Summary, emotion: Emotion) {
  return summaryCharts(summary, emotion, PAPER).map(({ table, option, height, description }) => ({
    table,
    description,
    svg: renderOnPaper(option, { width: WIDTH, height }),
  }));
}

/** One for each column of answers in which somebody answered. */
function themePictures({ parts }: ThemeReport) {
  return wholesOf(parts).map((part) => {
    const { option, height, description } = themeChart(part, PAPER);
    return { description, height, svg: renderOnPaper(option, { width: WIDTH, height }) };
  });
}

/** The columns' charts, one below the other. Undefined if there is none. */
export function themesSvg(themes: ThemeReport): string | undefined {
  const pictures = themePictures(themes);
  if (pictures.length < 2) return pictures[0]?.svg;
  const topOf = (at: number) => sum(pictures.slice(0, at).map(({ height }) => height));
  const placed = pictures.map(({ svg }, at) => `<g transform="translate(0 ${topOf(at)})">${svg}</g>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${topOf(pictures.length)}">${placed.join('')}</svg>`;
}

function imagesOf(pictures: readonly { svg: string; description: string }[]): string[] {
  return pictures.map(({ svg, description }) => imageOf(svg, `${description}. The table gives the figures.`));
}

function themeSections(summary: Summary, themes: ThemeReport, { quotes }: SummaryLayout): string[] {
  const { tables } = themeTables(summary, themes, { quotes, isShared: true });
  const images = imagesOf(themePictures(themes));
  return tables.map((table, at) => sectionOf(table, images.slice(at, at + 1)));
}

function findingsSection(report: SummaryReport): string {
  const items = report.summary.findings.map(({ text }) => `<li>${escaped(text)}</li>`);
  const chart = findingChart(report, PAPER);
  const image = chart
    ? imageOf(renderOnPaper(chart.option, { width: WIDTH, height: chart.height }), chart.description)
    : '';
  return `<h2>Findings</h2>\n<ul class="findings">${items.join('\n')}</ul>\n${image}`;
}

function summaryHtml(report: SummaryReport, layout: SummaryLayout): string {
  const { summary, themes, methods, provenance, notices } = report;
  const settings = { ...summary.settings, table: fileNameOf(summary.settings.table) };
  const tables = printedTables(summary, layout, true);
  const pictures = [...new Set(tables.flatMap(({ emotion }) => emotion ?? []))].flatMap((emotion) =>
    picturesOf(summary, emotion),
  );
  const note = (text: string) =>
    `<p class="note">${escaped(text.replaceAll(summary.settings.table, () => settings.table))}</p>`;
  return htmlPage(`Emotion: ${titleOfSummary(settings)}`, [
    findingsSection(report),
    ...notices.map(note),
    ...(themes ? themeSections(summary, themes, layout) : []),
    ...tables.map((each) => sectionOf(each, imagesOf(pictures.filter(({ table }) => table === each.id)))),
    ...absenceNotes(summary, tables).map(note),
    methodsSection(methods, { ...provenance, settings }),
  ]);
}

/** A picture is of the trend if there is one, and otherwise of the groups. */
export function exportableSummary(report: SummaryReport, layout: SummaryLayout = {}): Exportable {
  const { summary, provenance, methods } = report;
  return {
    provenance,
    settings: summary.settings,
    methods,
    render: {
      html: () => summaryHtml(report, layout),
      csv: () => summaryCsv(summary),
      jsonl: () => recordsOf(summary, layout.quotes).map(jsonLine).join(''),
      svg: () => picturesOf(summary, leadOf(summary, layout)).at(-1)?.svg ?? '',
    },
  };
}
