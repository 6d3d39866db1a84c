import { capitalised } from '../../src/base/words';

const COLUMNS = [
  ...['id', 'original_id', 'is_original', 'edit_goal', 'edit_type', 'description', 'review_majority'],
  ...['food', 'service', 'ambiance', 'noise'].map((aspect) => `${aspect}_aspect_majority`),
];

/** CEBaB's reviews with their majority labels, one to a row. */
export function deriveCebab(json: string): string {
  const rows = (JSON.parse(json) as Record<string, string | boolean | null>[]).map((review) =>
    COLUMNS.map((column) => {
      const value = review[column] ?? '';
      return typeof value === 'string' ? value : capitalised(String(value));
    }),
  );
  const cellOf = (text: string) => (/[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return [COLUMNS, ...rows].map((row) => `${row.map(cellOf).join(',')}\n`).join('');
}
