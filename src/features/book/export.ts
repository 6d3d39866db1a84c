import type { Emotion, Provenance } from '../../emotion';
import { WHOLE, type Zoom } from '../../presentation/charts/arc-zoom';
import { renderOnPaper } from '../../presentation/charts/echarts';
import { PAPER } from '../../presentation/charts/palette';
import type { Exportable } from '../../presentation/export/exportable';
import { escaped, htmlPage, imageOf, sectionOf } from '../../presentation/export/html';
import { csvLine, jsonLine } from '../../presentation/export/lines';
import { bookChartHeight, bookChartOption } from './charts/book-chart';
import { describeFindings, METHOD, type BookReport, type BookRow, type ListedFinding } from './types';

const WIDTH = 1200;

export interface ExportChoices {
  /** What the record calls the book. */
  readonly name?: string;
  /** Of a picture. A page shows the whole book. */
  readonly zoom?: Zoom;
  /** Those that the sentences' records have. By default, those that are drawn. */
  readonly emotions?: readonly Emotion[];
  /** The records are of the findings, and not of the sentences. */
  readonly findings?: boolean;
}

export function exportableBook(
  report: BookReport,
  { rows, provenance }: { rows: () => readonly BookRow[]; provenance: Provenance },
  { name = report.title, zoom = WHOLE, emotions = report.view.emotions, findings }: ExportChoices,
): Exportable {
  const size = { width: WIDTH, height: bookChartHeight(report, false) };
  const svgOf = (part: Zoom) =>
    renderOnPaper(bookChartOption(report, { palette: PAPER, width: WIDTH, zoom: part }), size);
  return {
    provenance,
    settings: { book: name, emotions },
    render: {
      html: () => bookHtml(report, svgOf(WHOLE), provenance),
      svg: () => svgOf(zoom),
      csv: () => (findings ? findingsCsv(report.findings) : bookCsv(rows(), emotions)),
      jsonl: () => (findings ? report.findings.map(recordOf) : rows()).map(jsonLine).join(''),
    },
  };
}

function recordOf({ kind, text, range: { file, start, end, from, to }, character, emotion }: ListedFinding) {
  return { kind, text, file, start, end, line: from.line, endLine: to.line, character, emotion };
}

function findingsCsv(findings: readonly ListedFinding[]): string {
  const fields = ['kind', 'text', 'file', 'start', 'end', 'line', 'endLine', 'character', 'emotion'] as const;
  return [fields, ...findings.map(recordOf).map((record) => fields.map((field) => record[field]))]
    .map(csvLine)
    .join('');
}

function bookCsv(rows: readonly BookRow[], emotions: readonly Emotion[]): string {
  const fields = ['file', 'start', 'end', 'line', 'chapter', 'scene', 'voice', 'speaker', 'text'] as const;
  // A passage is switched off to keep it out of what is handed on.
  const shared = rows.filter(({ skipped }) => skipped !== 'switched off');
  const lines = shared.map((row) => [
    ...fields.map((field) => row[field]),
    ...emotions.map((emotion) => row.scores?.[emotion]),
    row.skipped,
    row.about,
  ]);
  return [[...fields, ...emotions, 'skipped', 'about'], ...lines].map(csvLine).join('');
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
    findingsHtml(report),
    '<h2>Arc</h2>',
    imageOf(svg, `The arc of ${view.emotions.join(', ')}. The tables below give it in figures.`),
    ...(report.findings.length > 0
      ? ['<h2>The passages of the findings</h2>', ...report.findings.map(passageHtml)]
      : []),
    ...tables.map((table) => sectionOf(table)),
    `<h2>Method</h2>\n<p>${escaped(`${METHOD} ${made}`)}</p>`,
  ]);
}

function findingsHtml(report: BookReport): string {
  const items = report.findings.map(
    ({ text, scene, lines }, at) =>
      `<li id="finding-${at + 1}">${escaped(text)} <a href="#passage-${at + 1}">${escaped(`${scene} · ${lines}`)}</a></li>`,
  );
  const list = items.length > 0 ? `\n<ol class="findings">\n${items.join('\n')}\n</ol>` : '';
  return `<h2>Findings</h2>\n<p class="note">${escaped(describeFindings(report))}</p>${list}`;
}

function passageHtml({ scene, lines, excerpts }: ListedFinding, at: number): string {
  const back = `<a href="#finding-${at + 1}">Finding ${at + 1}</a>`;
  const quoted = excerpts.map((excerpt) => `<p>${escaped(excerpt)}</p>`).join('');
  return `<h3 id="passage-${at + 1}">${back}: ${escaped(`${scene} · ${lines}`)}</h3>\n<blockquote>${quoted}</blockquote>`;
}
