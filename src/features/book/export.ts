import type { Emotion } from '../../emotion/emotions';
import type { Provenance } from '../../emotion/scorer';
import { WHOLE, type Zoom } from '../../presentation/charts/arc-zoom';
import { renderSvg } from '../../presentation/charts/echarts';
import { paletteFor } from '../../presentation/charts/palette';
import { escaped, htmlPage, imageOf, sectionOf } from '../../presentation/export/html';
import { csvLine, FOR_EXCEL } from '../../presentation/export/lines';
import { pngOf } from '../../presentation/export/png';
import { bookChartHeight, bookChartOption } from './charts/book-chart';
import { METHOD, type BookReport, type BookRow, type ExportKind } from './types';

export interface BookExport {
  readonly report: BookReport;
  readonly rows: () => readonly BookRow[];
  readonly provenance: Provenance;
  /** Of a picture. A report shows the whole book. */
  readonly zoom?: Zoom;
}

const WIDTH = 1200;

export async function exportBook(
  kind: ExportKind,
  { report, rows, provenance, zoom = WHOLE }: BookExport,
): Promise<Uint8Array> {
  if (kind === 'csv') return Buffer.from(FOR_EXCEL + bookCsv(rows(), report.view.emotions));
  const palette = paletteFor('light');
  const option = bookChartOption(report, { palette, width: WIDTH, zoom: kind === 'html' ? WHOLE : zoom });
  const svg = renderSvg(
    { ...option, backgroundColor: palette.background },
    { width: WIDTH, height: bookChartHeight(report, false) },
  );
  return kind === 'png' ? pngOf(svg) : Buffer.from(kind === 'svg' ? svg : bookHtml(report, svg, provenance));
}

export function bookCsv(rows: readonly BookRow[], emotions: readonly Emotion[]): string {
  const fields = ['file', 'start', 'end', 'line', 'chapter', 'scene', 'voice', 'speaker', 'text'] as const;
  const lines = rows.map((row) => [
    ...fields.map((field) => row[field]),
    ...emotions.map((emotion) => row.scores?.[emotion]),
    row.skipped,
  ]);
  return [[...fields, ...emotions, 'skipped'], ...lines].map(csvLine).join('');
}

export function bookHtml(report: BookReport, svg: string, { version, readerVersion, readerHash }: Provenance): string {
  const { title, summary, notices, view, tables } = report;
  const made =
    `Made by Undertone ${version} with reader ${readerVersion} (${readerHash}). A line looks at ${String(view.reach)} of its ` +
    `sentences on each side, and ranks are among sentences of ${view.genre}.`;
  return htmlPage(title, [
    ...[summary, ...notices].map((line) => `<p class="note">${escaped(line)}</p>`),
    imageOf(svg, `The arc of ${view.emotions.join(', ')}. The tables below give it in figures.`),
    ...tables.map((table) => sectionOf(table)),
    `<h2>Method</h2>\n<p>${escaped(`${METHOD} ${made}`)}</p>`,
  ]);
}
