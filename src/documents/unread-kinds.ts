/** The kinds of file that people keep prose in and Undertone does not read, each with what to save it as. */

import { InputError } from '../base';

export interface UnreadKind {
  /** It ends the sentence "The file is …". */
  readonly name: string;
  readonly advice: string;
  readonly extensions: readonly string[];
  /** Its first bytes, written as Latin-1, where no text starts that way. */
  readonly signature?: RegExp;
  /** The start of its text, where it is markup. */
  readonly opening?: RegExp;
}

const AS_WORD = 'Save it as Word (.docx) or plain text.';
const BY_PANDOC = 'Convert it to Markdown, for example with Pandoc.';
const AS_FOUNTAIN = 'Export it as Fountain or plain text.';

const UNREAD_KINDS: readonly UnreadKind[] = [
  { name: 'an RTF document', advice: AS_WORD, extensions: ['rtf', 'rtfd'], signature: /^\{\\rtf/ },
  { name: 'an OpenDocument text', advice: AS_WORD, extensions: ['odt', 'fodt', 'ott', 'sxw'] },
  { name: "in Word's old format", advice: AS_WORD, extensions: ['doc', 'dot'] },
  { name: 'a Word template or a document with macros', advice: AS_WORD, extensions: ['docm', 'dotx', 'dotm'] },
  { name: 'a WordPerfect, Works or AbiWord document', advice: AS_WORD, extensions: ['wpd', 'wps', 'abw'] },
  { name: 'a Pages document', advice: 'Export it as Word (.docx) or plain text.', extensions: ['pages'] },
  { name: 'a link to a Google document', advice: 'Download the document as Word (.docx).', extensions: ['gdoc'] },
  {
    name: 'a PDF',
    advice: 'Use the document that it was made from, or save its text as plain text.',
    extensions: ['pdf'],
    signature: /^%PDF-/,
  },
  {
    name: 'an e-book',
    advice: 'Convert it to Word (.docx) or plain text, for example with Calibre.',
    extensions: ['epub', 'mobi', 'azw', 'azw3', 'fb2'],
  },
  {
    name: 'a web page',
    advice: 'Save it as plain text, or convert it to Markdown, for example with Pandoc.',
    extensions: ['html', 'htm', 'xhtml', 'mht', 'mhtml', 'webarchive'],
    opening: /^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)[\s>]/i,
  },
  {
    name: 'in AsciiDoc',
    advice: 'Convert it to Markdown, for example with Asciidoctor and Pandoc.',
    extensions: ['adoc', 'asciidoc'],
  },
  { name: 'in reStructuredText', advice: BY_PANDOC, extensions: ['rst', 'rest'] },
  { name: 'in Org markup', advice: BY_PANDOC, extensions: ['org'] },
  { name: 'in Typst', advice: BY_PANDOC, extensions: ['typ'] },
  { name: 'in Textile or wiki markup', advice: BY_PANDOC, extensions: ['textile', 'wiki', 'mediawiki'] },
  { name: 'a Jupyter notebook', advice: 'Export it as Markdown.', extensions: ['ipynb'] },
  {
    name: 'from novelWriter',
    advice: 'Build the manuscript as Markdown or Word (.docx).',
    extensions: ['nwd', 'nwx'],
    opening: /^%%~name:/,
  },
  {
    name: 'a Scrivener project',
    advice: 'Compile it to Word (.docx) or Markdown.',
    extensions: ['scriv', 'scrivx'],
  },
  { name: 'from Ulysses', advice: 'Export it as Markdown or Word (.docx).', extensions: ['ulysses', 'ulyz'] },
  {
    name: 'a Final Draft script',
    advice: 'Save it as plain text, or convert it to Fountain.',
    extensions: ['fdx', 'fdr'],
  },
  { name: 'a Fade In, Celtx or Highland script', advice: AS_FOUNTAIN, extensions: ['fadein', 'celtx', 'highland'] },
  {
    name: 'in a subtitle format other than SRT and WebVTT',
    advice: 'Save it as one of those.',
    extensions: ['ass', 'ssa', 'ttml', 'dfxp'],
  },
  { name: 'an XML file', advice: 'Save its text as plain text.', extensions: [], opening: /^\s*<\?xml\s/ },
  {
    name: 'a zip archive',
    advice: 'Unpack it or, if it is a document, save it as plain text or with the extension .docx.',
    extensions: [],
    // eslint-disable-next-line no-control-regex -- they are part of the signature
    signature: /^PK\x03\x04/,
  },
  // eslint-disable-next-line no-control-regex -- it is part of the signature
  { name: 'an old Office file', advice: AS_WORD, extensions: [], signature: /^\xD0\xCF\x11\xE0/ },
  // eslint-disable-next-line no-control-regex -- it is part of the signature
  { name: 'a gzip archive', advice: 'Unpack it first.', extensions: [], signature: /^\x1F\x8B/ },
  {
    name: 'a PNG, JPEG or GIF image',
    advice: 'Save its words as plain text.',
    extensions: [],
    signature: /^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a)/,
  },
];

/** Of a file, or of a folder that a program treats as one. */
export function unreadKindOf(path: string): UnreadKind | undefined {
  const extension = /\.(\w+)[/\\]?$/.exec(path)?.[1]?.toLowerCase() ?? '';
  return UNREAD_KINDS.find(({ extensions }) => extensions.includes(extension));
}

export function describeUnread(kind: UnreadKind, name: string): string {
  return `${name} is ${kind.name}, which Undertone does not read. ${kind.advice}`;
}

function refuse(kind: UnreadKind | undefined, name: string): void {
  if (kind) throw new InputError(describeUnread(kind, name));
}

export function refuseByName(path: string): void {
  refuse(unreadKindOf(path), path);
}

export function refuseBySignature(firstBytes: string, name: string): void {
  const kind = UNREAD_KINDS.find(({ signature }) => signature?.test(firstBytes));
  refuse(kind && (unreadKindOf(name) ?? kind), name);
}

export function refuseByOpening(text: string, name: string): void {
  refuse(
    UNREAD_KINDS.find(({ opening }) => opening?.test(text)),
    name,
  );
}
