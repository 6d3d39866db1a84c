/** Every kind of file that Undertone reads. A test holds package.json to these lists. */

import type { Format } from './prose/format';
import { maskFountain, scanFountain } from './prose/fountain';
import { maskLatex } from './prose/latex/mask';
import { scanLatex } from './prose/latex/scan';
import { maskMarkdown } from './prose/markdown/mask';
import { scanMarkdown } from './prose/markdown/scan';
import { maskPlainText } from './prose/plain/mask';
import { scanPlainText } from './prose/plain/scan';

export interface DocumentKind extends Format {
  /** As a message lists it. */
  readonly name: string;
  readonly extensions: readonly string[];
  /** The editor's ids for it. */
  readonly languages: readonly string[];
}

/** By the name that `--as` and the library give each. */
export const FORMATS = {
  text: {
    name: 'plain text',
    extensions: ['txt', 'text'],
    languages: ['plaintext'],
    scan: scanPlainText,
    mask: maskPlainText,
  },
  markdown: {
    name: 'Markdown',
    // A Word document is read as the Markdown that is made from it.
    extensions: ['md', 'markdown', 'mdown', 'mkd', 'mkdn', 'mdx', 'qmd', 'rmd', 'docx'],
    languages: ['markdown', 'mdx', 'quarto', 'rmd'],
    scan: scanMarkdown,
    mask: maskMarkdown,
  },
  latex: {
    name: 'LaTeX',
    extensions: ['tex', 'ltx', 'latex', 'rnw', 'snw'],
    languages: ['latex', 'rsweave'],
    scan: scanLatex,
    mask: maskLatex,
  },
  fountain: {
    name: 'Fountain',
    extensions: ['fountain', 'spmd'],
    languages: ['fountain'],
    scan: scanFountain,
    mask: maskFountain,
  },
} satisfies Record<string, DocumentKind>;

export type TextFormat = keyof typeof FORMATS;

export const TEXT_FORMATS = Object.keys(FORMATS) as TextFormat[];
export const PROSE_LANGUAGES = new Map(
  TEXT_FORMATS.flatMap((format) => FORMATS[format].languages.map((id) => [id, format])),
);
export const PROSE_NAMES = `${TEXT_FORMATS.map((format) => FORMATS[format].name).join(', ')} or Word`;
export const TABLE_EXTENSIONS = ['csv', 'tsv', 'jsonl', 'ndjson', 'xlsx', 'xlsm', 'xls'];

const extensionOf = (path: string) => /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '';

/** Undefined if the name does not say. */
export function formatOfName(path: string): TextFormat | undefined {
  return TEXT_FORMATS.find((format) => FORMATS[format].extensions.includes(extensionOf(path)));
}

export function formatOfPath(path: string): TextFormat {
  return formatOfName(path) ?? 'text';
}

export function isWordDocument(path: string): boolean {
  return extensionOf(path) === 'docx';
}

export function isTable(path: string): boolean {
  return TABLE_EXTENSIONS.includes(extensionOf(path));
}
