import { strFromU8, unzipSync } from 'fflate';
import { SaxesParser, type SaxesTagNS } from 'saxes';
import { grouped, InputError, MAX_DOCUMENT_LENGTH } from '../base';
import { decodeText, tooLong } from './decode';

/** A paragraph of a Word document. */
export interface WordParagraph {
  /** From 1, if it is a heading. A title is 0. */
  readonly level?: number;
  /** Word puts a number before it, which is not in its text. */
  readonly isNumbered: boolean;
  readonly runs: readonly { text: string; readonly italic: boolean }[];
}

/** Unpacked. Word takes about 40 bytes of XML for a word, and ten times that under heavy revision. */
const MAX_BYTES = 300e6;
const MAX_PARAGRAPHS = 500_000;
/** A table inside a table takes three levels. The parser's time grows with the square of the depth. */
const MAX_DEPTH = 200;
const CHUNK_BYTES = 1 << 20;
const PART = /^word\/(?:document\d?|styles)\.xml$/;
/** Deleted and moved-away text, a field's code, pictures and text boxes, equations, and formatting before a change. */
const UNREAD = new Set(
  'del moveFrom instrText drawing pict object AlternateContent oMath oMathPara rPrChange pPrChange rt'.split(' '),
);
const CHARACTERS = new Map(Object.entries({ tab: ' ', br: '\n', cr: '\n', noBreakHyphen: '-' }));
/** Word's outline level for body text. */
const BODY_LEVEL = 9;

interface Style {
  name?: string;
  basedOn?: string;
  outlineLvl?: string;
  numId?: string;
}

/**
 * The body's paragraphs, as they read with every tracked change accepted. The XML is streamed: a converter that builds a
 * tree of it would take seconds at each save of a novel.
 */
export function readDocx(bytes: Uint8Array, name: string): WordParagraph[] {
  if (strFromU8(bytes.subarray(0, 2), true) === '\xD0\xCF')
    throw new InputError(`${name} has a password, or is in Word's old format. Save it as a plain .docx file.`);
  try {
    const parts = unzipSync(bytes, {
      filter: (part) => {
        if (PART.test(part.name) && part.originalSize > MAX_BYTES)
          throw new InputError(`${name} holds more than ${MAX_BYTES / 1e6} MB of text and markup. Split it.`);
        return PART.test(part.name);
      },
    });
    const { 'word/styles.xml': styles, ...bodies } = parts;
    const [body] = Object.values(bodies);
    if (!body) throw new InputError(`${name} is an archive with no Word document in it.`);
    return paragraphsIn(body, name, styles ? stylesIn(styles, name) : new Map<string, Style>());
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name} is damaged, or is not a Word document.`, { cause: error });
  }
}

interface Listeners {
  readonly open: (tag: SaxesTagNS) => void;
  readonly text?: (text: string) => void;
  readonly close?: (tag: SaxesTagNS) => void;
}

function stream(xml: Uint8Array, name: string, { open, text, close }: Listeners): void {
  const parser = new SaxesParser({ xmlns: true });
  let depth = 0;
  parser.on('opentag', (tag) => {
    if (++depth > MAX_DEPTH) throw new InputError(`${name} nests its markup more than ${MAX_DEPTH} deep.`);
    open(tag);
  });
  if (text) parser.on('text', text);
  parser.on('closetag', (tag) => {
    depth--;
    close?.(tag);
  });
  if (xml[0] === 0xff || xml[0] === 0xfe) parser.write(decodeText(xml, 'The document'));
  else {
    const decoder = new TextDecoder();
    for (let at = 0; at < xml.length; at += CHUNK_BYTES)
      parser.write(decoder.decode(xml.subarray(at, at + CHUNK_BYTES), { stream: true }));
  }
  parser.close();
}

function attributeOf({ attributes }: SaxesTagNS, name = 'val'): string | undefined {
  return Object.values(attributes).find(({ local }) => local === name)?.value;
}

function stylesIn(xml: Uint8Array, name: string): Map<string, Style> {
  const styles = new Map<string, Style>();
  let style: Style = {};
  stream(xml, name, {
    open: (tag) => {
      if (tag.local === 'style') styles.set(attributeOf(tag, 'styleId') ?? '', (style = {}));
      else if (tag.local === 'name' || tag.local === 'basedOn' || tag.local === 'outlineLvl' || tag.local === 'numId')
        style[tag.local] = attributeOf(tag);
    },
  });
  return styles;
}

/** A built-in style has its English name in every language. A table of contents is `unread`. */
function levelOf(own: Style, styles: ReadonlyMap<string, Style>): number | 'unread' | undefined {
  const chain = new Set([own]);
  for (const { basedOn = '', name = '', outlineLvl } of chain) {
    if (/^toc /i.test(name)) return 'unread';
    if (outlineLvl !== undefined) return Number(outlineLvl) < BODY_LEVEL ? Number(outlineLvl) + 1 : undefined;
    const heading = /^heading ?(\d)$/i.exec(name)?.[1];
    if (heading !== undefined) return Number(heading);
    if (/^(?:sub)?title$/i.test(name)) return 0;
    if (/^chapter ?(?:title|heading|name|number)?$/i.test(name)) return 1;
    if (basedOn) chain.add(styles.get(basedOn) ?? { name: basedOn });
  }
  return undefined;
}

function paragraphsIn(xml: Uint8Array, name: string, styles: ReadonlyMap<string, Style>): WordParagraph[] {
  const paragraphs: WordParagraph[] = [];
  const path: string[] = [];
  let [unreadDepth, length] = [0, 0];
  let style: Style = {};
  let runs: { text: string; italic: boolean }[] = [];
  let run = { italic: false, hidden: false };
  const add = (text: string) => {
    const last = runs.at(-1);
    if (unreadDepth > 0 || run.hidden) return;
    if ((length += text.length) > MAX_DOCUMENT_LENGTH) throw tooLong(name);
    if (last?.italic === run.italic) last.text += text;
    else runs.push({ text, italic: run.italic });
  };
  stream(xml, name, {
    open: (tag) => {
      const { local } = tag;
      const isOn = () => !['0', 'false', 'off'].includes(attributeOf(tag) ?? '');
      if (unreadDepth > 0 || UNREAD.has(local)) unreadDepth++;
      else if (local === 'p') [style, runs] = [{}, []];
      else if (local === 'r') run = { italic: false, hidden: false };
      else if (local === 'pStyle') style.basedOn = attributeOf(tag);
      else if (local === 'outlineLvl' || local === 'numId') style[local] = attributeOf(tag);
      else if (local === 'i' && path.at(-2) === 'r') run.italic = isOn();
      else if (local === 'vanish' && path.at(-2) === 'r') run.hidden = isOn();
      else if (path.at(-1) === 'r' && CHARACTERS.has(local)) add(CHARACTERS.get(local) ?? '');
      path.push(local);
    },
    text: (text) => {
      if (path.at(-1) === 't') add(text);
    },
    close: ({ local }) => {
      path.pop();
      if (unreadDepth > 0) unreadDepth--;
      else if (local === 'p') {
        const level = levelOf(style, styles);
        const isNumbered = (style.numId ?? styles.get(style.basedOn ?? '')?.numId ?? '0') !== '0';
        if (level !== 'unread') paragraphs.push({ level, isNumbered, runs });
        if (paragraphs.length > MAX_PARAGRAPHS)
          throw new InputError(`${name} has more than ${grouped(MAX_PARAGRAPHS)} paragraphs. Split it.`);
      }
    },
  });
  return paragraphs;
}
