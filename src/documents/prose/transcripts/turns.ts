import type { Span } from '../../../base';
import { opensSentence } from '../abbreviations';
import type { Block, Format, Scan } from '../format';
import type { Line, LineReader } from '../lines';
import { dangles, startsInLowerCase } from '../plain/line-breaks';
import { hasClosingMark } from '../sentence-ends';
import { switchOf } from '../switches';
import { withoutNotes } from './notes';

/** What one line of a transcript holds, or a few that belong together. */
export interface Part {
  readonly last: Line;
  /** Where speech starts in the text of `last`, if it has any. */
  readonly speechAt?: number;
  /** Who speaks from here on. It is empty for nobody that is known. */
  readonly speaker?: string;
  /** Whether the speaker is named only until the sentence ends, as in a film's subtitles. */
  readonly isBrief?: boolean;
  /** A stamp or a name, which a sentence may run across. Nothing runs across a break. */
  readonly starts?: 'cue' | 'break';
  /** It is no part of anyone's turn, as a heading is not. */
  readonly scan?: Scan;
}

/** One family of transcripts. A style is a number that tells its members apart, and is judged from a file's top. */
export interface Layout {
  styleOf(top: readonly string[]): number;
  partAt(line: Line, reader: LineReader, style: number): Part;
  /** Whether a new line is a new remark, as it is in a chat. */
  readonly breaksAtLines?: boolean;
}

/** In characters: as much of a file's top as its kind and style are judged by. */
export const TOP_LENGTH = 20_000;
/** A block ends at a sentence's end after the first length, and at a line's end after the second. */
const LONG_BLOCK = 4000;
const MAX_BLOCK = 11_000;
/** How much of a line's end or start tells whether a sentence goes on. */
const EDGE_LENGTH = 200;

/** Its nesting is the style, and then the speaker's name as code units. */
export function scannerOf(layout: Layout): Format['scan'] {
  return (line, reader, [known, ...codes]) => {
    const style = known ?? layout.styleOf(topOf(reader));
    const nestingOf = (name: string) => [style, ...name.split('').map((unit) => unit.charCodeAt(0))];
    const first = layout.partAt(line, reader, style);
    if (first.scan) return { ...first.scan, nesting: nestingOf('') };
    const speaker = first.speaker ?? String.fromCharCode(...codes);
    if (first.speechAt === undefined) return { last: first.last, nesting: nestingOf(speaker) };
    const { last, ...span } = speechFrom(first, speaker, reader, layout, style);
    const block: Block = { ...span, kind: 'prose', ...(speaker && { speaker }) };
    return { last, blocks: [block], nesting: nestingOf(first.isBrief ? '' : speaker) };
  };
}

function topOf(reader: LineReader): string[] {
  const top: string[] = [];
  for (let line = reader.from(0); line && line.start < TOP_LENGTH; line = reader.after(line))
    top.push(line.text.slice(0, TOP_LENGTH - line.start));
  return top;
}

/** One speaker's lines up to a paragraph's end, and on across stamps for as long as a sentence is open. */
function speechFrom(first: Part, speaker: string, reader: LineReader, layout: Layout, style: number) {
  const start = first.last.start + (first.speechAt ?? 0);
  const gaps: Span[] = [];
  let spoken = first;
  let [isNewCue, isNewParagraph] = [false, false];
  for (let line = reader.after(first.last); line && line.start < start + MAX_BLOCK && !switchOf(line.text);) {
    const part = layout.partAt(line, reader, style);
    if (part.scan || part.starts === 'break' || (part.speaker ?? speaker) !== speaker) break;
    isNewCue ||= part.starts === 'cue';
    if (part.speechAt === undefined) isNewParagraph = true;
    else {
      if (isNewParagraph && !isNewCue) break;
      if (layout.breaksAtLines && !startsInLowerCase(part.last.text)) break;
      if ((isNewCue || line.start > start + LONG_BLOCK) && !runsOn(spoken, part)) break;
      if (isNewCue || part.speechAt > 0) gaps.push({ start: spoken.last.end, end: part.last.start + part.speechAt });
      [spoken, isNewCue, isNewParagraph] = [part, false, false];
    }
    line = reader.after(part.last);
  }
  return { last: spoken.last, start, end: spoken.last.end, ...(gaps.length > 0 && { gaps }) };
}

function runsOn(previous: Part, next: Part): boolean {
  const before = withoutNotes(previous.last.text.slice(previous.speechAt).slice(-EDGE_LENGTH));
  const after = withoutNotes(next.last.text.slice(next.speechAt).slice(0, EDGE_LENGTH));
  if (before === '') return false;
  if (dangles(before)) return true;
  if (/(?:\.\.\.|…|[—–-])$/.test(before)) return /^(?:\.\.\.|…|\p{Ll}|I\b)/u.test(after);
  if (hasClosingMark(before)) return /\.\p{L}\.$/u.test(before) && startsInLowerCase(after);
  return /^I\b/.test(after) || !opensSentence(after);
}

/** The line with speech from `at` on, or with none if only white space is left. */
export function spokenFrom(line: Line, at: number): Part {
  return /\S/.test(line.text.slice(at)) ? { last: line, speechAt: at } : { last: line };
}

/** Word puts each line in a paragraph of its own, so one blank line is passed over. */
export function filledLineAfter(line: Line, reader: LineReader): Line | undefined {
  const next = reader.after(line);
  const filled = next && !/\S/.test(next.text) ? reader.after(next) : next;
  return filled && /\S/.test(filled.text) && !switchOf(filled.text) ? filled : undefined;
}
