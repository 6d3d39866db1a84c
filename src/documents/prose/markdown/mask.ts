import { parse } from 'micromark';
import { gfmStrikethrough } from 'micromark-extension-gfm-strikethrough';
import { decodeString } from 'micromark-util-decode-string';
import { normalizeIdentifier } from 'micromark-util-normalize-identifier';
import type { Span } from '../../../base';
import { coverAddresses } from '../addresses';
import { HIDDEN, OBJECT, type Mask } from '../mask';
import { coverComments } from './comments';
import { coverDialects } from './dialects';
import { coverHtml, isSpeech } from './html';

/** A line ending, with a backslash that makes it a hard break and the quote marks that follow it. */
const LINE_JOIN = /(?:(?<!\\)\\)?[\r\n][\s>]*/g;
const MARKUP = /[*_~`[\]<&\\]/g;
/** Matching delimiters takes quadratic time, so a block with more than this keeps its markup as text. */
const MAX_MARKUP = 1000;
const REFERENCE_LABEL = /(?<=\]\[)[^[\]]+(?=\])|(?<=\[)[^[\]]+(?=\]\[\])/g;
const FOOTNOTE_CALL = /\[\^[^[\]\s]+\]/g;
/** Up to the next `$`, a word follows another, and there is no sign of TeX. */
const PROSE = String.raw`(?=[^$\\^_={]*\$)[^$]*[a-zA-Z\d,.!?;:] (?!(?:log|ln|sin|cos|tan|exp|mod|d[txyz])\b)[a-zA-Z]{2}`;
/** Pandoc's rule, which leaves "$5 or $10" alone, but would not leave "$5 or 10$". */
const MATHS = new RegExp(
  String.raw`\$\$(?!${PROSE})[^$]+\$\$|(?<![\w$])\$(?!${PROSE})[^\s$\uFDD2](?:[^$]*[^\s$])?\$(?![\w\uFDD2])`,
  'g',
);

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
