import type { Block, Scan } from './format';
import type { Line, LineReader } from './lines';
import { DIVIDER, HIDDEN, type Mask } from './mask';
import { unclosed } from './notices';
import { maskPlainText } from './plain/mask';
import { hasClosingMark } from './sentence-ends';

const KEY = /^\uFEFF?\p{L}[\p{L} ]{0,30}:/u;
const USUAL_KEY =
  /^\uFEFF?(?:title|credit|authors?|source|draft(?: date)?|date|contact|copyright|notes|revision|episode|series)\s*:/i;
const COMMENT_OPENING = /^\s*(\[\[|\/\*)/;
/** "Est. 1892" is a shop's sign. */
const FOUNDED = /^\s*est\.? ?\d{4}\b/i;
const SCENE_HEADING = /^\s*(?:\.(?=[\p{L}\p{N}])|(?=(?:int|ext|est|i\/e|int\.?\/ext)[. ]))/iu;
const SCENE_NUMBER = /\s#[\w.-]+#\s*$|$/;
const SECTION = /^\s*(#+)\s*/;
/** A synopsis or a page break; a forced transition or a centred title; a transition. */
const UNSPOKEN =
  /^\s*[=>]|^(?:\P{Ll}*TO:|\s*(?:[A-Z]+ )?(?:FADE|CUT|DISSOLVE)(?: IN| OUT| TO BLACK| TO WHITE)?[.:]?)\s*(?:\[\[.*\]\]\s*)?$/u;
const CUE = /^\s*(?:@([^()^[\]]+)|(?!!)([^\p{Ll}()^[\]]+))(?:\([^()]*\)\s*)*\^?\s*(?:\[\[.*\]\]\s*)?$/u;
/** Two spaces keep a speech going over an empty line. */
const IN_PARAGRAPH = /\S|^ {2}$/;
const MAX_CUE_LENGTH = 100;
/** In characters: a blank line or two may come before the title page. */
const MAX_BLANK_AT_TOP = 4;
/** Below every section. */
const SCENE_LEVEL = 9;

/** Follows the syntax at fountain.io. fountain-js gives no positions. */
export function scanFountain(line: Line, reader: LineReader): Scan {
  const { text } = line;
  if (!/\S/.test(text)) return { last: line };
  const paragraphEnd = () => reader.lastWhile(line, (next) => IN_PARAGRAPH.test(next.text));
  if (line.start <= MAX_BLANK_AT_TOP && opensTitlePage(line, reader)) return { last: paragraphEnd() };
  const comment = commentEnd(line, reader);
  if (comment) return { last: comment };
  const isShort = text.length <= MAX_CUE_LENGTH;
  const isWhole = !text.includes('/*');
  const [section, hashes] = SECTION.exec(text) ?? [];
  const opening = section ?? sceneHeadingMark(line, reader);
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

/** Any key may open one. An unusual key is told from action, and from "FADE IN:", by what follows it. */
function opensTitlePage(line: Line, reader: LineReader): boolean {
  const key = KEY.exec(line.text)?.[0];
  if (key === undefined) return false;
  const below = reader.after(line)?.text ?? '';
  if (USUAL_KEY.test(key) || USUAL_KEY.test(below)) return true;
  if (!/\p{Ll}/u.test(key)) return false;
  if (line.text.trimEnd() === key) return /^(?: {3}|\t)/.test(below);
  return KEY.test(below) || !(/\S/.test(below) || hasClosingMark(line.text.trimEnd()));
}

/** The last line of a note or comment that has its lines to itself, so that a cue may follow it. */
function commentEnd(line: Line, reader: LineReader): Line | undefined {
  const opening = COMMENT_OPENING.exec(line.text)?.[1];
  if (opening === undefined) return undefined;
  const closing = opening === '[[' ? ']]' : '*/';
  const last = reader.lastWhile(line, (next, { text }) => !text.includes(closing) && IN_PARAGRAPH.test(next.text));
  const at = last.text.indexOf(closing);
  return at >= 0 && last.text.trimEnd().length === at + closing.length ? last : undefined;
}

/** The full stop that forces a scene heading, or nothing before "INT." and the like. Undefined if it is no heading. */
function sceneHeadingMark(line: Line, reader: LineReader): string | undefined {
  const { text } = line;
  const mark = SCENE_HEADING.exec(text)?.[0];
  if (mark === undefined || mark.endsWith('.')) return mark;
  const hasTimeOfDay = /\s[-–—]+\s/.test(text);
  if (FOUNDED.test(text) && !hasTimeOfDay) return undefined;
  if (/^\s*[A-Z/]{3}/.test(text)) return mark;
  // In lower case, only the layout tells it from action.
  const standsAlone = !/\S/.test(reader.after(line)?.text ?? '');
  return standsAlone && (hasTimeOfDay || !hasClosingMark(text.trimEnd())) ? mark : undefined;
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
  const notices = open === undefined ? [] : [unclosed(open, '/*', 'the file')];
  return { last: end, blocks: blocks.filter((each) => each.start < each.end), notices };
}

const COMMENTS = /\/\*[^]*?\*\/|\[\[(?:(?!\[\[)[^])*?\]\]/g;
/** A parenthetical, a synopsis or a transition, on a line of its own, or a direction that leads a speech. */
const ASIDES = /^[ \t]*(?:\([^()]*\)[ \t]*$|\([a-z ,']{1,40}\)|[=>].*)/gm;
/** What forces a line to be action or a lyric, and the backslash of an escape. */
const MARKS = /[!~](?<=^[ \t]*.)|\\(?=[*_])|\*{3}/gm;

export function maskFountain(mask: Mask): void {
  mask.coverMatches(COMMENTS, HIDDEN);
  mask.coverMatches(ASIDES, DIVIDER);
  mask.coverMatches(MARKS, HIDDEN);
  maskPlainText(mask);
}
