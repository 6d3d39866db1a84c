import { htmlBlockNames } from 'micromark-util-html-tag-name';
import { wordSet, type Span } from '../../../base';
import { DIVIDER, HIDDEN, OBJECT, type Mask } from '../mask';

const TAG = /^<(\/?)([a-z][a-z\d-]*)/i;
const CODE_ELEMENTS = ['code', 'kbd', 'samp', 'tt', 'var', 'pre', 'script', 'style'];
const STRUCK_ELEMENTS = ['s', 'del', 'strike'];
const INLINE_ELEMENTS =
  wordSet(`a abbr audio b bdi bdo big br button canvas cite dfn em embed font i img input ins label
  mark meta nobr noscript object picture q rp rt ruby select small source span strong sub sup svg textarea time u video wbr`);

/** Novels put thought and sounds in angle brackets, as in `<Run for your life>` and `<sigh>`. */
export function isSpeech(tag: string, source: string): boolean {
  const [, name, more] = /^<([a-z]+)((?: [a-z.-]+)*)>$/i.exec(tag) ?? [];
  if (name === undefined || source.includes(`</${name}>`)) return false;
  if (more) return !htmlBlockNames.includes(name);
  // A component of MDX may be closed in a later block.
  const isComponent = /[a-z][A-Z]/.test(name) || (/^[A-Z][a-z]/.test(name) && source.startsWith(tag));
  const lower = name.toLowerCase();
  const isElement = [htmlBlockNames, CODE_ELEMENTS, STRUCK_ELEMENTS].some((names) => names.includes(lower));
  return !isComponent && !isElement && !INLINE_ELEMENTS.has(lower);
}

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
