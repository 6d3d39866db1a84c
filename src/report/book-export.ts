import { WHOLE, type Zoom } from '../charts/arc-zoom';
import { bookChartHeight, bookChartOption } from '../charts/book-chart';
import { renderSvg } from '../charts/echarts';
import { paletteFor } from '../charts/palette';
import type { BookReport, BookRow, ExportKind } from '../core/book';
import type { Emotion } from '../core/emotions';
import type { Provenance } from '../core/models';
import { bookHtml } from './book-html';
import { csvLine, FOR_EXCEL } from './csv';
import { pngOf } from './png';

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
