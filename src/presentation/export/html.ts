import { POLICY } from '../../documents/own-page';
import { markOf, type Table, type TableCell } from '../table';

const STYLE = `
body { max-width: 1200px; margin: 2em auto; padding: 0 1em; color: #1f1f1f; background: #fff; font: 15px/1.5 system-ui, sans-serif; }
h2 { margin: 1.6em 0 0; }
.note { margin: 0.2em 0 0.8em; color: #555; }
.findings { margin: 0.4em 0 1em; padding-left: 1.2em; font-size: 1.15em; }
img { display: block; max-width: 100%; }
pre { white-space: pre-wrap; }
.scroller { overflow-x: auto; }
table { border-collapse: collapse; font-size: 0.92em; }
th, td { padding: 3px 10px; border-bottom: 1px solid #ddd; text-align: left; vertical-align: top; }
tbody th { font-weight: normal; }
.indented { padding-left: 2em; }
ol.findings li { margin-block: 0.4em; }
blockquote { max-width: 55em; margin: 0.4em 0; padding-left: 1em; border-left: 3px solid #ddd; }
h3 { margin: 1.2em 0 0; font-size: 1em; }
:target { background: #fdf1d9; }
.number span { white-space: nowrap; }
.number { font-variant-numeric: tabular-nums; text-align: right; }
.shade1 { background: #fdf1d9; } .shade2 { background: #fadfa8; } .shade3 { background: #f5c468; }
.shade-1 { background: #f1ebfb; } .shade-2 { background: #dfd2f7; } .shade-3 { background: #c8b2f1; }
td { print-color-adjust: exact; }`;

export function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** In a narrow column, an interval goes under its value, and nothing else breaks. */
function figureOf(text: string): string {
  return `<span>${escaped(text).replace(' [', '</span> <span>[')}</span>`;
}

function cellOf(tag: 'td' | 'th', cell: TableCell, scope?: 'row' | 'col'): string {
  const { text, marked, shade, isNumber, isIndented } = cell;
  const content = marked
    ? `${escaped(text.slice(0, marked.start))}<strong>${escaped(text.slice(marked.start, marked.end))}</strong>${escaped(text.slice(marked.end))}`
    : (isNumber && tag === 'td' ? figureOf : escaped)(markOf(cell) + text);
  const classes = [isNumber && 'number', isIndented && 'indented', shade && `shade${shade}`].filter(Boolean).join(' ');
  return `<${tag}${scope ? ` scope="${scope}"` : ''}${classes && ` class="${classes}"`}>${content}</${tag}>`;
}

export function imageOf(svg: string, description: string): string {
  return `<img alt="${escaped(description)}" src="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}">`;
}

export function sectionOf({ id, title, note, columns, rows }: Table, images: readonly string[] = []): string {
  const body = rows.map(
    (row) => `<tr>${row.map((cell, at) => (at ? cellOf('td', cell) : cellOf('th', cell, 'row'))).join('')}</tr>`,
  );
  const table = `<div class="scroller" tabindex="0" role="region" aria-labelledby="${id}"><table>
<thead><tr>${columns.map((cell) => cellOf('th', cell, 'col')).join('')}</tr></thead>
<tbody>\n${body.join('\n')}\n</tbody></table></div>`;
  return `<h2 id="${id}">${escaped(title)}</h2>\n${images.join('\n')}<p class="note">${escaped(note)}</p>\n${rows.length > 0 ? table : '<p>None.</p>'}`;
}

export function methodsSection(methods: string, record: object): string {
  return `<h2>Methods</h2>\n<p>${escaped(methods)}</p>\n<pre>${escaped(JSON.stringify(record, null, 2))}</pre>`;
}

/** One page that loads nothing and runs nothing. */
export function htmlPage(title: string, parts: readonly string[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${POLICY}
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${escaped(title)}</h1>
${parts.join('\n')}
</main>
</body>
</html>
`;
}
