import { htmlBlockNames } from 'micromark-util-html-tag-name';
import type { Span } from '../../../base';
import { DIVIDER, HIDDEN, OBJECT, type Mask } from '../mask';

/** Novels put thought and signs in angle brackets, as in `<Run for your life>`. */
export function isSpeech(tag: string, source: string): boolean {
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
