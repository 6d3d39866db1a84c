import Papa from 'papaparse';

/** Fiction4 starts with Andersen's tales. */
const TALE_ROWS = 772;

/** The English text of the tales and their mean rating, to three decimals and with at least one. */
export function deriveAndersen(fiction4: string): string {
  const { data } = Papa.parse<{ sentences?: string; sentiment?: string }>(fiction4, {
    header: true,
    skipEmptyLines: true,
  });
  const rows = data.slice(0, TALE_ROWS).map(({ sentences = '', sentiment }) => [
    sentences.trim(),
    Number(sentiment)
      .toFixed(3)
      .replace(/0{1,2}$/, ''),
  ]);
  return `${Papa.unparse([['text', 'valence'], ...rows], { newline: '\n' })}\n`;
}
