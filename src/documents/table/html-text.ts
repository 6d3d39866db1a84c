/** The text of a cell that holds HTML. Only what is plainly a tag counts, so "<sigh>", "<3" and "a < b" stay. */
import { decodeHTMLStrict } from 'entities/decode';
import { wordSet, type Span } from '../../base';

const PARAGRAPHS =
  wordSet(`article aside blockquote body caption center dd dl dt figcaption figure footer h1 h2 h3 h4 h5 h6
  header hr html li main nav ol p section table tbody td tfoot th thead tr ul`);
const INLINE = wordSet(
  `a abbr b big cite col colgroup em font i img ins link mark meta q s small span strong sub sup u wbr`,
);
/** What these hold is code, or struck out. */
const UNREAD = wordSet('code del head pre script strike style');
const ATTRIBUTE = String.raw`\s+[\w:-]+(?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+))?`;
const TAG = String.raw`<(?<slash>/?)(?<name>[a-z][a-z\d]*(?::\w+)?)(?<attributes>(?:${ATTRIBUTE}){0,50})\s*/?>`;
/** Text that was escaped twice has `&amp;#39;` and `&lt;br&gt;`. */
const REFERENCE = String.raw`&(?:amp;)?(?<reference>#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});`;
/** Excel's way to store a carriage return, which some programs pass on as text. */
const EXCEL_RETURN = '_x000D_';
const MARKUP = new RegExp(
  `${TAG}|${EXCEL_RETURN}|<!--|<!doctype [^<>]*>|(?<escapedBreak>&lt;br ?/?&gt;)|${REFERENCE}`,
  'gi',
);

/** A stretch of the source, and the text that stands for it. */
export interface Replacement extends Span {
  readonly text: string;
}

/** In order, and disjoint. None for a text without HTML. */
export function htmlIn(source: string): Replacement[] {
  const found: Replacement[] = [];
  const endOf = closerIn(source);
  for (const { 0: match, index: start, groups = {} } of source.matchAll(MARKUP)) {
    const last = found.at(-1);
    if (start < (last?.end ?? 0)) continue;
    const { slash, attributes, reference, escapedBreak } = groups;
    const name = groups.name?.toLowerCase();
    let [end, text]: [number | undefined, string | undefined] = [start + match.length, ''];
    if (match === '<!--') end = endOf('-->', end);
    else if (escapedBreak) text = '\n';
    else if (reference) text = characterOf(reference);
    // In "x <a or b> y" the words are no attributes.
    else if (attributes && !attributes.includes('=')) text = undefined;
    else if (name && UNREAD.has(name)) end = (slash ? undefined : endOf(`</${name}>`, end)) ?? end;
    // Mail programs put each line in a div, and one line break is enough where a div ends and the next starts.
    else if (name === 'div') text = last?.end === start && last.text === '\n' && !slash ? '' : '\n';
    else if (name) text = textOfTag(name);
    if (end !== undefined && text !== undefined) found.push({ start, end, text });
  }
  return found;
}

function characterOf(reference: string): string | undefined {
  const decoded = decodeHTMLStrict(`&${reference};`);
  return decoded === `&${reference};` ? undefined : decoded;
}

function textOfTag(name: string): string | undefined {
  if (name === 'br') return '\n';
  if (PARAGRAPHS.has(name)) return '\n\n';
  // Outlook's own tags, such as <o:p>, have a prefix.
  return INLINE.has(name) || /^[ovw]:/.test(name) ? '' : undefined;
}

/** Finds where a closing mark ends. One that is missing is sought only once. */
function closerIn(source: string): (closer: string, from: number) => number | undefined {
  const missing = new Set<string>();
  return (closer, from) => {
    const pattern = Object.assign(new RegExp(closer, 'gi'), { lastIndex: from });
    if (!missing.has(closer) && pattern.test(source)) return pattern.lastIndex;
    missing.add(closer);
    return undefined;
  };
}
