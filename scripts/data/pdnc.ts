import Papa from 'papaparse';

const COLUMNS = ['quoteID', 'quoteByteSpans', 'speaker', 'quoteType'];

/** Where each quotation of a novel lies, and who says it. */
export function deriveQuotations(csv: string): string {
  const { data } = Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true });
  return `${Papa.unparse(data, { columns: COLUMNS, newline: '\n' })}\n`;
}
