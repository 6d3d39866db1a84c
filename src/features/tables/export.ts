import { sum } from '../../base';
import type { Emotion } from '../../emotion';
import { renderOnPaper } from '../../presentation/charts/echarts';
import { PAPER } from '../../presentation/charts/palette';
import type { Exportable } from '../../presentation/export/exportable';
import { escaped, htmlPage, imageOf, methodsSection, sectionOf } from '../../presentation/export/html';
import { csvLine, jsonLine } from '../../presentation/export/lines';
import { summaryCharts } from './charts/summary-chart';
import { partsOf, QUANTILES, type Summary, type SummaryReport } from './types';

const WIDTH = 900;
const FIGURES = ['mean', 'difference', ...(Object.keys(QUANTILES) as (keyof typeof QUANTILES)[])] as const;

/** One for each part and emotion. */
function recordsOf(summary: Summary) {
  return partsOf(summary).flatMap(({ group = null, period = null, scored, skipped, emotions }) =>
    summary.settings.emotions.map((emotion) => ({
      group,
      period,
      emotion,
      scored,
      skipped: sum(Object.values(skipped)),
      reasons: skipped,
      ...emotions[emotion],
    })),
  );
}

function summaryCsv(summary: Summary): string {
  const names = ['group', 'period', 'emotion', 'scored', 'skipped'] as const;
  const lines = recordsOf(summary).map((record) => [
    ...names.map((name) => record[name]),
    ...FIGURES.flatMap((figure) => [record[figure]?.value, record[figure]?.low, record[figure]?.high]),
  ]);
  return [[...names, ...FIGURES.flatMap((figure) => [figure, `${figure}_low`, `${figure}_high`])], ...lines]
    .map(csvLine)
    .join('');
}

function picturesOf(summary: Summary, emotion: Emotion) {
  return summaryCharts(summary, emotion, PAPER).map(({ option, height, description }) => ({
    description,
    svg: renderOnPaper(option, { width: WIDTH, height }),
  }));
}

function summaryHtml({ summary, tables, methods, provenance, notices }: SummaryReport): string {
  const { table, column, emotions } = summary.settings;
  const sections = tables.map((each) => {
    const pictures = emotions
      .filter((emotion) => emotion === each.id)
      .flatMap((emotion) => picturesOf(summary, emotion));
    return sectionOf(
      each,
      pictures.map(({ svg, description }) => imageOf(svg, `${description}. The tables give the figures.`)),
    );
  });
  return htmlPage(`Emotion in “${column}” of ${table}`, [
    ...notices.map((notice) => `<p class="note">${escaped(notice)}</p>`),
    ...sections,
    methodsSection(methods, { ...provenance, settings: summary.settings }),
  ]);
}

/** A picture is of the first emotion: its trend if there is one, and otherwise its groups. */
export function exportableSummary(report: SummaryReport): Exportable {
  const { summary, provenance, methods } = report;
  return {
    provenance,
    settings: summary.settings,
    methods,
    render: {
      html: () => summaryHtml(report),
      csv: () => summaryCsv(summary),
      jsonl: () => recordsOf(summary).map(jsonLine).join(''),
      svg: () => picturesOf(summary, summary.settings.emotions[0] ?? 'valence').at(-1)?.svg ?? '',
    },
  };
}
