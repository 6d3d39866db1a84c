import type { Block, Scan } from './format';
import type { Line, LineReader } from './lines';
import { DIVIDER, HIDDEN, type Mask } from './mask';
import { maskPlainText } from './plain/mask';

const TITLE_KEY = /^\uFEFF?(?:title|credit|authors?|source|draft date|date|contact|copyright|notes|revision)\s*:/i;
const SCENE_HEADING = /^\s*(?:\.(?=[\p{L}\p{N}])|(?=(?:int|ext|est|i\/e|int\.?\/ext)[. ]))/iu;
const SCENE_NUMBER = /\s#[\w.-]+#\s*$|$/;
const SECTION = /^\s*(#+)\s*/;
/** A synopsis or a page break; a forced transition or a centred title; a transition. */
const UNSPOKEN =
  /^\s*[=>]|^(?:\P{Ll}*TO:|\s*(?:[A-Z]+ )?(?:FADE|CUT|DISSOLVE)(?: IN| OUT| TO BLACK| TO WHITE)?[.:]?)\s*(?:\[\[.*\]\]\s*)?$/u;
const CUE = /^\s*(?:@([^()^[\]]+)|(?!!)([^\p{Ll}()^[\]]+))(?:\([^()]*\)\s*)*\^?\s*(?:\[\[.*\]\]\s*)?$/u;
const MAX_CUE_LENGTH = 100;
/** In characters: a blank line or two may come before the title page. */
const MAX_BLANK_AT_TOP = 4;
/** Below every section. */
const SCENE_LEVEL = 9;

/** Follows the syntax at fountain.io. fountain-js gives no positions. */
export function scanFountain(line: Line, reader: LineReader): Scan {
  const { text } = line;
  if (!/\S/.test(text)) return { last: line };
  // Two spaces keep a speech going over an empty line.
  const paragraphEnd = () => reader.lastWhile(line, (next) => /\S|^ {2}$/.test(next.text));
  if (line.start <= MAX_BLANK_AT_TOP && TITLE_KEY.test(text)) return { last: paragraphEnd() };
  const isShort = text.length <= MAX_CUE_LENGTH;
  const isWhole = !text.includes('/*');
  const [section, hashes] = SECTION.exec(text) ?? [];
  const opening = section ?? SCENE_HEADING.exec(text)?.[0];
  if (opening !== undefined && isWhole) {
    const start = line.start + opening.length;
    const end = Math.max(start, line.start + text.search(SCENE_NUMBER));
    return {
      last: line,
      blocks: [{ start, end, kind: 'label', level: hashes?.length ?? SCENE_LEVEL }],
      breaksScene: true,
    };
  }
  if (isWhole && UNSPOKEN.test(text.slice(0, MAX_CUE_LENGTH))) return { last: line };

  const last = paragraphEnd();
  const [, forced, capitals] = (isShort && isWhole && last !== line ? CUE.exec(text) : undefined) ?? [];
  const name = (forced ?? capitals ?? '').replace(/[*_]/g, '').trim();
  const block: Block = /\p{L}/u.test(name)
    ? { start: line.next, end: last.end, kind: 'prose', speaker: name }
    : { start: line.start, end: last.end, kind: 'prose' };
  return withoutBoneyard(block, line, last, reader);
}

/** A comment that is still open at the paragraph's end takes all that follows, up to its own end. */
function withoutBoneyard(block: Block, first: Line, last: Line, reader: LineReader): Scan {
  const blocks: Block[] = [];
  let [start, open, end] = [block.start, undefined as number | undefined, last];
  for (let line: Line | undefined = first; line; line = reader.after(line)) {
    for (const { 0: mark, index } of line.text.matchAll(/\/\*|\*\//g)) {
      if (mark === '/*') open ??= line.start + index;
      else if (open !== undefined) {
        if (line.start > last.start) {
          blocks.push({ ...block, start, end: open });
          start = line.start + index + mark.length;
        }
        open = undefined;
      }
    }
    end = line;
    if (open === undefined && line.start >= last.start) break;
  }
  blocks.push({ ...block, start, end: open ?? end.end });
  return { last: end, blocks: blocks.filter((each) => each.start < each.end) };
}

const COMMENTS = /\/\*[^]*?\*\/|\[\[[^]*?\]\]/g;
/** A parenthetical, a synopsis or a transition, on a line of its own, or a direction that leads a speech. */
const ASIDES = /^[ \t]*(?:\([^()]*\)[ \t]*$|\([a-z ,']{1,40}\)|[=>].*)/gm;
/** What forces a line to be action or a lyric, and the backslash of an escape. */
const MARKS = /(?<=^[ \t]*)[!~]|\\(?=[*_])|\*{3}/gm;

export function maskFountain(mask: Mask): void {
  mask.coverMatches(COMMENTS, HIDDEN);
  mask.coverMatches(ASIDES, DIVIDER);
  mask.coverMatches(MARKS, HIDDEN);
  maskPlainText(mask);
}
