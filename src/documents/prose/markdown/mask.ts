import { parse } from 'micromark';
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough';
import { decodeString } from 'micromark-util-decode-string';
import { htmlBlockNames } from 'micromark-util-html-tag-name';
import { normalizeIdentifier } from 'micromark-util-normalize-identifier';
import type { Span } from '../../../base';
import { coverAddresses } from '../addresses';
import { DIVIDER, HIDDEN, OBJECT, type Mask } from '../mask';
import { coverComments } from './comments';
import { coverDialects } from './dialects';

/** A line ending, with a backslash that makes it a hard break and the quote marks that follow it. */
const LINE_JOIN = /(?:(?<!\\)\\)?[\r\n][\s>]*/g;
const MARKUP = /[*_~`[\]<&\\]/g;
/** Matching delimiters takes quadratic time, so a block with more than this keeps its markup as text. */
const MAX_MARKUP = 1000;
const REFERENCE_LABEL = /(?<=\]\[)[^[\]]+(?=\])|(?<=\[)[^[\]]+(?=\]\[\])/g;
const FOOTNOTE_CALL = /\[\^[^[\]\s]+\]/g;
/** Pandoc's rule, which leaves "$5 or $10" alone. */
const MATHS = /\$\$[^$]+\$\$|(?<![\w$])\$[^\s$\uFDD2](?:[^$]*[^\s$])?\$(?![\w\uFDD2])/g;

const parser = parse({ extensions: [gfmStrikethrough({ singleTilde: false })] });

export function maskMarkdown(mask: Mask): void {
  coverComments(mask);
  coverDialects(mask);
  mask.coverMatches(LINE_JOIN, ' ');
  const markup = mask.text.match(MARKUP)?.length ?? 0;
  if (markup > 0 && markup <= MAX_MARKUP) coverTokens(mask);
  mask.coverMatches(FOOTNOTE_CALL, HIDDEN);
  if (mask.text.includes('$')) mask.coverMatches(MATHS, OBJECT);
  coverAddresses(mask);
}

function coverTokens(mask: Mask): void {
  // Emphasis may start or end beside punctuation, and so beside markup that is hidden.
  const source = mask.text.replaceAll('\t', ' ').replaceAll(HIDDEN, '%');
  // Every `[text][label]` counts as a link, so that a block never depends on a definition elsewhere.
  const labels = source.match(REFERENCE_LABEL) ?? [];
  parser.defined = labels.filter((label) => !label.startsWith('^')).map(normalizeIdentifier);
  const tags: Span[] = [];
  const links: Span[] = [];
  let coveredTo = 0;
  for (const [event, token] of parser.text().write([source, null])) {
    const span = { start: token.start.offset, end: token.end.offset };
    if (event === 'exit' || span.start < coveredTo) continue;
    switch (token.type) {
      case 'emphasis':
      case 'strong': {
        const width = token.type === 'emphasis' ? 1 : 2;
        mask.hidePair({ start: span.start, end: span.start + width }, { start: span.end - width, end: span.end });
        break;
      }
      case 'link':
        links.push(span);
        break;
      case 'label': {
        const { end } = links.pop() ?? span;
        mask.hidePair({ start: span.start, end: span.start + 1 }, { start: span.end - 1, end });
        break;
      }
      case 'strikethrough':
      case 'image':
      case 'resource':
      case 'reference':
        mask.cover(span, HIDDEN);
        coveredTo = span.end;
        break;
      case 'codeText':
      case 'autolink':
        mask.cover(span, OBJECT);
        break;
      case 'characterEscape':
      case 'characterReference':
        mask.decode(span, decodeString(source.slice(span.start, span.end)));
        break;
      case 'htmlText':
        if (!isSpeech(source.slice(span.start, span.end), source)) tags.push(span);
        break;
      default:
    }
  }
  coverHtml(mask, source, tags);
}

/** Novels put thought and signs in angle brackets, as in `<Run for your life>`. */
function isSpeech(tag: string, source: string): boolean {
  const name = /^<([a-z]+)(?: [a-z.-]+)+>$/i.exec(tag)?.[1];
  return name !== undefined && !htmlBlockNames.includes(name) && !source.includes(`</${name}>`);
}

const TAG = /^<(\/?)([a-z][a-z\d-]*)/i;
const CODE_ELEMENTS = ['code', 'kbd', 'samp', 'tt', 'var', 'pre', 'script', 'style'];
const STRUCK_ELEMENTS = ['s', 'del', 'strike'];

/** Covers a block's tags and comments, given in order. The text between tags is prose, unless it is code or struck out. */
export function coverHtml(mask: Mask, source: string, tags: readonly Span[]): void {
  const unclosed: (Span & { name: string })[] = [];
  for (const tag of tags) {
    const [, slash, written = ''] = TAG.exec(source.slice(tag.start, tag.end)) ?? [];
    const name = written.toLowerCase();
    const divides = htmlBlockNames.includes(name);
    mask.cover(tag, divides ? DIVIDER : name === 'br' ? ' ' : HIDDEN);
    if (divides || slash === undefined) continue;
    if (slash === '') {
      unclosed.push({ ...tag, name });
      continue;
    }
    const depth = unclosed.findLastIndex((open) => open.name === name);
    const [open] = depth < 0 ? [] : unclosed.splice(depth);
    if (!open) continue;
    const whole = { start: open.start, end: tag.end };
    if (CODE_ELEMENTS.includes(name)) mask.cover(whole, OBJECT);
    else if (STRUCK_ELEMENTS.includes(name)) mask.cover(whole, HIDDEN);
    else if (name === 'sup' && /^\[?\d+\]?$/.test(source.slice(open.end, tag.start))) mask.cover(whole, HIDDEN);
    else mask.hidePair(open, tag);
  }
}
