import type { Scan } from '../format';
import { frontMatterEnd } from '../front-matter';
import { isBlank, type Line, type LineReader } from '../lines';
import { QUOTED } from '../mail';
import { isSceneBreak } from '../scene-break';
import { cellsOf } from '../table-row';
import { contentsEnd, COUNT } from './contents';
import { gutenbergEnd } from './gutenberg';
import { MAX_WRAP_WIDTH, startsInLowerCase } from './line-breaks';

const BULLET = /^\s*(?:[-*+–]\s+(?:\[[ xX]\]\s+)?|[•◦‣⁃▪●]\s*)/;
const NUMBER = /^\s*\(?(?:\d{1,3}(?:\.\)|[.)])|[a-z]\))\s+/;
const ROW = /^\s*\|.*\|\s*$/;
const DIVISION = new RegExp(
  String.raw`^(?:(?:chapter|book|part|act|scene|volume) ${COUNT}|prologue|epilogue)(?:\.?$|\s*[.:—–-]+\s*\S)`,
  'i',
);
/** A lone "I" is more often a sentence just begun. */
const NUMERAL = /^(?!I$)(?:[IVX]+|[LX][LXVI]+|\d{1,3})\.?$/;
const CAPITALS = /^(?=.*\p{Lu}{4})\p{Lu}[\p{Lu}\d ,:'’&-]*$/u;
const HASHES = /^\s*#{1,6} +(?=\p{Lu})/u;
const MAX_HEADING_LENGTH = 80;

export function scanPlainText(line: Line, reader: LineReader): Scan {
  const { text } = line;
  if (isBlank(line)) return { last: line };
  const unread = frontMatterEnd(line, reader) ?? gutenbergEnd(line, reader) ?? contentsEnd(line, reader);
  if (unread) return { last: unread };
  if (isSceneBreak(text)) return { last: line, breaksScene: true };
  if (ROW.test(text)) return { last: line, blocks: cellsOf(text, line.start) };
  if (isHeading(line, reader.after(line))) {
    const hashes = HASHES.exec(text)?.[0] ?? '';
    const level = hashes ? hashes.trim().length : levelOfHeading(text);
    const start = line.start + hashes.length;
    return { last: line, blocks: [{ start, end: line.end, kind: 'heading', level }], breaksScene: true };
  }
  const marker = (BULLET.exec(text) ?? NUMBER.exec(text))?.[0].length ?? 0;
  const last = reader.lastWhile(line, (next, previous) => continues(next, previous, marker > 0));
  return { last, blocks: [{ start: line.start + marker, end: last.end, kind: 'prose', quoted: QUOTED.test(text) }] };
}

/** "Chapter 2" holds more than a line in capitals does. */
export function levelOfHeading(text: string): number {
  return DIVISION.test(text.trim()) ? 1 : 2;
}

export function isHeading(line: Line, next: Line | undefined): boolean {
  if (line.text.length > MAX_HEADING_LENGTH) return false;
  const text = line.text.trim();
  const alone = !next || isBlank(next);
  if (HASHES.test(text) || (alone && (NUMERAL.test(text) || CAPITALS.test(text)))) return true;
  return DIVISION.test(text) && (alone || !startsInLowerCase(next.text));
}

function continues(next: Line, previous: Line, inList: boolean): boolean {
  const { text } = next;
  if (QUOTED.test(text) !== QUOTED.test(previous.text)) return false;
  if (startsInLowerCase(text) && !NUMBER.test(text)) return true;
  if (isBlank(next) || isSceneBreak(text) || BULLET.test(text) || ROW.test(text)) return false;
  // A hard wrap can put "40. " at the start of a line in the middle of a sentence.
  if (NUMBER.test(text) && (inList || /^\s*\(?[1a][.)]/.test(text) || /[.:!?]$/.test(previous.text))) return false;
  return previous.text.length <= MAX_WRAP_WIDTH;
}
