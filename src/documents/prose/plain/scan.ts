import type { Nesting, Scan } from '../format';
import { frontMatterEnd } from '../front-matter';
import { isBlank, type Line, type LineReader } from '../lines';
import { QUOTED } from '../mail';
import { isSceneBreak } from '../scene-break';
import { cellsOf } from '../table-row';
import { contentsEnd } from './contents';
import { gutenbergEnd } from './gutenberg';
import { headingAt, nestingPast } from './headings';
import { MAX_WRAP_WIDTH, startsInLowerCase } from './line-breaks';

const BULLET = /^\s*(?:[-*+–]\s+(?:\[[ xX]\]\s+)?|[•◦‣⁃▪●]\s*)/;
const NUMBER = /^\s*\(?(?:\d{1,3}(?:\.\)|[.)])|[a-z]\))\s+/;
const ROW = /^\s*\|.*\|\s*$/;

export function scanPlainText(line: Line, reader: LineReader, above: Nesting = []): Scan {
  const { text } = line;
  const nesting = nestingPast(line, above);
  if (isBlank(line)) return { last: line, nesting };
  const unread = frontMatterEnd(line, reader) ?? gutenbergEnd(line, reader) ?? contentsEnd(line, reader);
  if (unread) return { last: unread };
  if (isSceneBreak(text)) return { last: line, breaksScene: true, nesting };
  if (ROW.test(text)) return { last: line, blocks: cellsOf(text, line.start), nesting };
  const heading = headingAt(line, reader, above);
  if (heading) {
    const { start, last, level } = heading;
    const blocks = [{ start, end: last.end, kind: 'heading', level } as const];
    return { last, blocks, breaksScene: true, nesting: heading.nesting };
  }
  const marker = (BULLET.exec(text) ?? NUMBER.exec(text))?.[0].length ?? 0;
  const last = reader.lastWhile(line, (next, previous) => continues(next, previous, marker > 0));
  return {
    last,
    blocks: [{ start: line.start + marker, end: last.end, kind: 'prose', quoted: QUOTED.test(text) }],
    nesting,
  };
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
