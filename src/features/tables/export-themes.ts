import { csvLine, jsonLine } from '../../presentation/export/lines';
import { THEME_MEASURES, type ThemeReport } from './types';

export { codebookCsv } from './themes/codebook';
export { themeTables } from './themes/tables';

/** A record for each theme in each part. */
export function themesAs(format: 'csv' | 'jsonl', { parts }: ThemeReport, quotes = true): string {
  const records = parts.flatMap(({ column, group = null, period = null, scored, themes }) =>
    themes.map(({ name, ...theme }) => ({
      name,
      column,
      group,
      period,
      scored,
      ...theme,
      ...(!quotes && { quotes: [] }),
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
