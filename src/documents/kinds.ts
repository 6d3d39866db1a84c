/** Every kind of file that Undertone reads. A test holds package.json to these lists. */

import type { Format } from './prose/format';
import { maskFountain, scanFountain } from './prose/fountain';
import { maskLatex } from './prose/latex/mask';
import { scanLatex } from './prose/latex/scan';
import { maskMarkdown } from './prose/markdown/mask';
import { scanMarkdown } from './prose/markdown/scan';
import { maskPlainText } from './prose/plain/mask';
import { scanPlainText } from './prose/plain/scan';
import { hasCues, isWebVtt, scanCaptions } from './prose/transcripts/captions';
import { isChat, scanChat } from './prose/transcripts/chat';
import { isInterview, scanInterview } from './prose/transcripts/interview';
import { maskCaptions, maskSpeech } from './prose/transcripts/notes';
import { maskChat } from './prose/transcripts/placeholders';
import { TOP_LENGTH } from './prose/transcripts/turns';

export interface DocumentKind extends Format {
  /** As a message lists it. */
  readonly name: string;
  readonly extensions: readonly string[];
  /** The editor's ids for it. */
  readonly languages: readonly string[];
  /** Its markup says who speaks, so that need not be guessed from quotations. */
  readonly namesSpeakers?: boolean;
  /** Whether a file with these first lines is of this kind, though its name says plain text, Markdown or Word. */
  readonly recognises?: (top: readonly string[]) => boolean;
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
    namesSpeakers: true,
  },
  webvtt: {
    name: 'WebVTT',
    extensions: ['vtt'],
    languages: [],
    scan: scanCaptions,
    mask: maskCaptions,
    namesSpeakers: true,
    recognises: isWebVtt,
  },
  srt: {
    name: 'SRT',
    extensions: ['srt', 'sbv'],
    languages: [],
    scan: scanCaptions,
    mask: maskCaptions,
    namesSpeakers: true,
    recognises: hasCues,
  },
  chat: {
    name: 'chat',
    extensions: [],
    languages: [],
    scan: scanChat,
    mask: maskChat,
    namesSpeakers: true,
    recognises: isChat,
  },
  transcript: {
    name: 'transcript',
    extensions: [],
    languages: [],
    scan: scanInterview,
    mask: maskSpeech,
    namesSpeakers: true,
    recognises: isInterview,
  },
} satisfies Record<string, DocumentKind>;

export type TextFormat = keyof typeof FORMATS;

export const TEXT_FORMATS = Object.keys(FORMATS) as TextFormat[];
export const PROSE_LANGUAGES = new Map(
  TEXT_FORMATS.flatMap((format) => FORMATS[format].languages.map((id) => [id, format])),
);
const KINDS: Record<TextFormat, DocumentKind> = FORMATS;
const WITH_EXTENSIONS = Object.values(KINDS).filter(({ extensions }) => extensions.length > 0);
export const PROSE_NAMES = `${WITH_EXTENSIONS.map(({ name }) => name).join(', ')} or Word`;
export const TABLE_EXTENSIONS = ['csv', 'tsv', 'json', 'jsonl', 'ndjson', 'xlsx', 'xlsm', 'xls'];

const extensionOf = (path: string) => /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '';

/** Undefined if the name does not say. */
export function formatOfName(path: string): TextFormat | undefined {
  return TEXT_FORMATS.find((format) => KINDS[format].extensions.includes(extensionOf(path)));
}

export function formatOfPath(path: string): TextFormat {
  return formatOfName(path) ?? 'text';
}

/** A transcript's scanner would leave a link, code, a comment, a quotation or a table among the words. */
const RICH_MARKDOWN = /\]\(|\[\[|`|<!--|%%|~~|\{[-+>%{]|^[>|]/m;

/** The format that a file's name or language gives, or else the kind of transcript that its text shows it to be. */
export function recognisedFormat(given: TextFormat, source: string): TextFormat {
  const start = source.slice(0, TOP_LENGTH);
  if (given !== 'text' && (given !== 'markdown' || RICH_MARKDOWN.test(start))) return given;
  const top = start.split(/\r\n?|\n/);
  return TEXT_FORMATS.find((format) => KINDS[format].recognises?.(top)) ?? given;
}

export function namesSpeakers(format: TextFormat): boolean {
  return KINDS[format].namesSpeakers ?? false;
}

export function isWordDocument(path: string): boolean {
  return extensionOf(path) === 'docx';
}

export function isTable(path: string): boolean {
  return TABLE_EXTENSIONS.includes(extensionOf(path));
}
