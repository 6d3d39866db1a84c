import type { Exportable } from '../../presentation/export/exportable';
import { csvLine, jsonLine } from '../../presentation/export/lines';
import { exportableSummary, themesSvg } from './export';
import { masked, MIN_QUOTED_GROUP } from './privacy';
import { THEME_MEASURES, type SummaryLayout, type SummaryReport, type ThemeReport } from './types';

export { codebookCsv } from './themes/codebook-csv';
export { themeTables } from './themes/tables';

/** The same page as the summary's, with the themes' own records and picture. */
export function exportableThemes(report: SummaryReport, layout: SummaryLayout): Exportable {
  const [summary, { themes = { parts: [] } }] = [exportableSummary(report, layout), report];
  return {
    ...summary,
    render: {
      html: summary.render.html,
      csv: () => themesAs('csv', themes, layout.quotes),
      jsonl: () => themesAs('jsonl', themes, layout.quotes),
      svg: () => themesSvg(themes) ?? summary.render.svg(),
    },
  };
}

/** A record for each theme in each part. It quotes as a page does, since it is passed on as one is. */
function themesAs(format: 'csv' | 'jsonl', { parts }: ThemeReport, quotes = true): string {
  const records = parts.flatMap(({ column, group = null, period = null, scored, respondents, themes }) =>
    themes.map(({ name, ...theme }) => ({
      name,
      column,
      group,
      period,
      scored,
      ...theme,
      quotes: quotes && respondents >= MIN_QUOTED_GROUP ? theme.quotes.map(masked) : [],
    })),
  );
  if (format === 'jsonl') return records.map(jsonLine).join('');
  const hasColumns = parts.some(({ column }) => column !== undefined);
  const names = ['name', ...(hasColumns ? (['column'] as const) : []), 'group', 'period', 'scored', 'rows'] as const;
  const header = [
    ...names,
    ...THEME_MEASURES.flatMap((measure) => [measure, `${measure}_low`, `${measure}_high`]),
    'quotes',
  ];
  const lines = records.map((record) => [
    ...names.map((name) => record[name]),
    ...THEME_MEASURES.flatMap((measure) => [record[measure].value, record[measure].low, record[measure].high]),
    record.quotes.join(' | '),
  ]);
  return [header, ...lines].map(csvLine).join('');
}
