import type { Emotion, Provenance } from '../../emotion';
import { WHOLE, type Zoom } from '../../presentation/charts/arc-zoom';
import { renderOnPaper } from '../../presentation/charts/echarts';
import { PAPER } from '../../presentation/charts/palette';
import type { Exportable } from '../../presentation/export/exportable';
import { escaped, htmlPage, imageOf, sectionOf } from '../../presentation/export/html';
import { csvLine, jsonLine } from '../../presentation/export/lines';
import { bookChartHeight, bookChartOption } from './charts/book-chart';
import { METHOD, type BookReport, type BookRow } from './types';

const WIDTH = 1200;

/** `zoom` is of a picture. A page shows the whole book. */
export function exportableBook(
  report: BookReport,
  {
    rows,
    provenance,
    name,
    zoom = WHOLE,
  }: { rows: () => readonly BookRow[]; provenance: Provenance; name: string; zoom?: Zoom },
): Exportable {
  const { emotions } = report.view;
  const size = { width: WIDTH, height: bookChartHeight(report, false) };
  const svgOf = (part: Zoom) =>
    renderOnPaper(bookChartOption(report, { palette: PAPER, width: WIDTH, zoom: part }), size);
  return {
    provenance,
    settings: { book: name, emotions },
    render: {
      html: () => bookHtml(report, svgOf(WHOLE), provenance),
      svg: () => svgOf(zoom),
      csv: () => bookCsv(rows(), emotions),
      jsonl: () => rows().map(jsonLine).join(''),
    },
  };
}

function bookCsv(rows: readonly BookRow[], emotions: readonly Emotion[]): string {
  const fields = ['file', 'start', 'end', 'line', 'chapter', 'scene', 'voice', 'speaker', 'text'] as const;
  // A passage is switched off to keep it out of what is handed on.
  const shared = rows.filter(({ skipped }) => skipped !== 'switched off');
  const lines = shared.map((row) => [
    ...fields.map((field) => row[field]),
    ...emotions.map((emotion) => row.scores?.[emotion]),
    row.skipped,
  ]);
  return [[...fields, ...emotions, 'skipped'], ...lines].map(csvLine).join('');
}

function bookHtml(
  report: BookReport,
  svg: string,
  { version, readerVersion, readerHash, context }: Provenance,
): string {
  const { title, summary, notices, view, tables } = report;
  const made =
    `Made by Undertone ${version} with scorer ${readerVersion} (${readerHash}), reading each sentence ${context === 'off' ? 'alone' : 'after those before it in its scene'}. A line looks at ${view.reach} of its ` +
    `sentences on each side, and ranks are among sentences of ${view.genre}.`;
  return htmlPage(title, [
    ...[summary, ...notices].map((line) => `<p class="note">${escaped(line)}</p>`),
    imageOf(svg, `The arc of ${view.emotions.join(', ')}. The tables below give it in figures.`),
    ...tables.map((table) => sectionOf(table)),
    `<h2>Method</h2>\n<p>${escaped(`${METHOD} ${made}`)}</p>`,
  ]);
}
