import { sum } from '../../base/lists';
import type { Emotion } from '../../emotion/emotions';
import type { Provenance } from '../../emotion/scorer';
import { renderSvg } from '../../presentation/charts/echarts';
import { paletteFor } from '../../presentation/charts/palette';
import { htmlPage, imageOf, methodsSection, sectionOf } from '../../presentation/export/html';
import { csvLine, jsonLine } from '../../presentation/export/lines';
import { pngOf } from '../../presentation/export/png';
import type { SummaryKind } from '../../presentation/export/record';
import type { Table } from '../../presentation/table';
import { summaryCharts } from './charts/summary-chart';
import { partsOf, QUANTILES, type Summary } from './types';

export interface SummaryExport {
  readonly summary: Summary;
  readonly tables: readonly Table[];
  readonly methods: string;
  readonly provenance: Provenance;
}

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

export function summaryJsonl(summary: Summary): string {
  return recordsOf(summary).map(jsonLine).join('');
}

export function summaryCsv(summary: Summary): string {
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
  const palette = paletteFor('light');
  return summaryCharts(summary, emotion, palette).map(({ option, height, description }) => ({
    description,
    svg: renderSvg({ ...option, backgroundColor: palette.background }, { width: WIDTH, height }),
  }));
}

function summaryHtml({ summary, tables, methods, provenance }: SummaryExport): string {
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
    ...sections,
    methodsSection(methods, { ...provenance, settings: summary.settings }),
  ]);
}

/** A picture is of the first emotion: its trend if there is one, and otherwise its groups. */
export async function exportSummary(kind: SummaryKind, given: SummaryExport): Promise<Uint8Array> {
  const { summary } = given;
  if (kind === 'html') return Buffer.from(summaryHtml(given));
  if (kind === 'csv' || kind === 'jsonl')
    return Buffer.from(kind === 'csv' ? summaryCsv(summary) : summaryJsonl(summary));
  const svg = picturesOf(summary, summary.settings.emotions[0] ?? 'valence').at(-1)?.svg ?? '';
  return kind === 'png' ? pngOf(svg) : Buffer.from(svg);
}
