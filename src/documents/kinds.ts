/** A Word document is read as the Markdown that is made from it. */
const EXTENSIONS: Record<TextFormat, readonly string[]> = {
  text: ['txt', 'text'],
  markdown: ['md', 'markdown', 'mdown', 'mkd', 'mkdn', 'mdx', 'qmd', 'rmd', 'docx'],
  latex: ['tex', 'ltx', 'latex'],
  fountain: ['fountain', 'spmd'],
};

/** Undefined if the name does not say. */
export function formatOfName(path: string): TextFormat | undefined {
  const extension = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '';
  return (Object.keys(EXTENSIONS) as TextFormat[]).find((format) => EXTENSIONS[format].includes(extension));
}

export function formatOfPath(path: string): TextFormat {
  return formatOfName(path) ?? 'text';
}

export function isWordDocument(path: string): boolean {
  return /\.docx$/i.test(path);
}

export function isTable(path: string): boolean {
  return /\.(?:[ct]sv|jsonl|ndjson|xls[xm]?)$/i.test(path);
}

/** The longest source that is read, in UTF-16 units: some three million words. */
export const MAX_DOCUMENT_LENGTH = 20_000_000;

export const TEXT_FORMATS = ['text', 'markdown', 'latex', 'fountain'] as const;

export type TextFormat = (typeof TEXT_FORMATS)[number];
