import type { Span } from '../../base';
import { DIVIDER, HIDDEN, type Mask } from './mask';

const BLOCKS = String.raw`quote|spoiler|list|[ou]l|li|\*|center|left|right|align|indent|table|t[rdh]|h[1-6r]`;
/** What these hold is code, an address, or struck out. */
const UNREAD = 'code|img|youtube|video|media|attach|attachment|s|strike';
const TAG = new RegExp(
  String.raw`\[(/?)(?:(${BLOCKS})|(${UNREAD})|([biu]|url|email|user|colou?r|size|font|su[bp]))((?: \w+)?=[^[\]]*)?\]`,
  'gi',
);
/** "[s]he", "[b] Rest" and a link of Markdown start with no tag. */
const NO_TAG = /\[.\][\p{Ll} ](?<!\*\].)|\[\w+\][(:]/uy;

/** Covers a forum's tags. A bare one that this block does not close must open a line, since prose has "[quote]" too. */
export function coverBbCode(mask: Mask, text: string): void {
  const open = new Map<string, Span>();
  let lastEnd = 0;
  for (const { 0: match, 1: slash, 2: block, 3: unread, 4: inline, 5: value, index: start } of text.matchAll(TAG)) {
    const tag = { start, end: start + match.length };
    const name = (block ?? unread ?? inline ?? '').toLowerCase();
    const opening = slash ? open.get(name) : undefined;
    if (slash) open.delete(name);
    else open.set(name, tag);
    NO_TAG.lastIndex = start;
    const leads = (start === lastEnd || /[\r\n]/.test(text.charAt(start - 1))) && !NO_TAG.test(text);
    if (!slash && !value && !leads && !(name === '*' && open.has('list'))) continue;
    lastEnd = tag.end;
    if (opening && unread) mask.cover({ start: opening.start, end: tag.end }, HIDDEN);
    else if (opening && inline) mask.hidePair(opening, tag);
    else for (const span of [opening ?? tag, tag]) mask.cover(span, block ? DIVIDER : HIDDEN);
  }
}
