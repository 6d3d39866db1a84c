import { METHOD, type BookReport } from '../core/book';
import type { Provenance } from '../core/models';
import { escaped, htmlPage, imageOf, sectionOf } from './html';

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
