import type { Block, Scan } from '../format';
import type { Line, LineReader } from '../lines';
import { unclosed } from '../notices';
import { isSceneBreak } from '../scene-break';
import { switchOf } from '../switches';
import { REMARKS, roleOf } from './commands';
import { endOfSkip, endsDocument, skipAtStart, skipWithin } from './skipped';

const DIVISIONS = ['part', 'chapter', 'section', 'subsection', 'subsubsection'];
const HEADING = new RegExp(
  String.raw`^\s*(?:\\(?:newpage|clear(?:double)?page|pagebreak|mainmatter|DIF(?:addbegin|delend|addend))\s*){0,8}\\(${DIVISIONS.join('|')}|addchap)\*?\s*(?:\[[^\]]*\]\s*)?\{(?!\\DIFdel\{[^{}]*\}\})`,
);
const BREAK_COMMAND =
  /^\s*\\(?:scenebreak|sceneline|asterism|dinkus|pfbreak|(?:fancy|plain)break|bigskip)\b[^a-zA-Z]*$/;
const WRAPPING = /\\(?:begin|end)\{center\}|\\(?:centerline|centering|noindent|q?quad| )|[{}$]/g;
const MAX_BREAK_LENGTH = 120;
const BRACE_OR_COMMAND = /\\([a-zA-Z]+)|\\.|%.*|[{}]/g;

export function scanLatex(line: Line, reader: LineReader): Scan {
  const { text } = line;
  if (/^\s*(?:%|$)/.test(text)) return { last: line };
  if (endsDocument(text))
    return { last: endOfSkip({ mark: '', column: 0, endIn: () => undefined }, line, reader).line };
  if (breaksScene(text)) return { last: line, breaksScene: true };
  const [opening, division = ''] = HEADING.exec(text) ?? [];
  const paragraph = scanParagraph(line, reader);
  const [first, ...others] = paragraph.blocks ?? [];
  if (opening === undefined || !first) return paragraph;

  const title = Math.min(first.end, titleEnd(line, opening.length, paragraph.last, reader));
  const level = division === 'addchap' ? 1 : DIVISIONS.indexOf(division);
  const blocks: Block[] = [{ start: Math.min(title, line.start + opening.length), end: title, kind: 'heading', level }];
  if (title + 1 < first.end) blocks.push({ ...first, start: title + 1 });
  return { ...paragraph, blocks: blocks.concat(others), breaksScene: true };
}

/** The prose up to a blank line, around any stretches that hold none. */
function scanParagraph(first: Line, reader: LineReader): Scan {
  const blocks: Block[] = [];
  const isInRemark = remarkTracker();
  let [line, column, start, hasText] = [first, 0, first.start, false];
  const close = (end: number) => {
    if (hasText || /\S/.test(line.text.slice(column, end - line.start))) blocks.push({ start, end, kind: 'prose' });
  };
  for (;;) {
    const skip = (column === 0 ? skipAtStart(line.text) : undefined) ?? skipWithin(line.text, column);
    if (skip) {
      const opened = line.start + skip.column;
      close(opened);
      const end = endOfSkip(skip, line, reader);
      if (end.column === undefined)
        return { last: end.line, blocks, notices: [unclosed(opened, skip.mark, 'the file')] };
      [line, column, start, hasText] = [end.line, end.column, end.line.start + end.column, false];
      if (/\S/.test(line.text.slice(column))) continue;
      return { last: line, blocks };
    }
    const next = reader.after(line);
    const staysOpen = isInRemark(line.text.slice(column));
    if (!next || interrupts(next.text) || (!staysOpen && (!/\S/.test(next.text) || skipAtStart(next.text)))) break;
    [line, column, hasText] = [next, 0, true];
  }
  close(line.end);
  return { last: line, blocks };
}

/** Given each line in turn, it tells whether a deletion or a note to the author is still open. One may hold blank lines. */
function remarkTracker(): (text: string) => boolean {
  let [depth, isDue] = [0, false];
  return (text) => {
    let previousEnd = 0;
    for (const { 0: mark, 1: name = '', index } of text.matchAll(BRACE_OR_COMMAND)) {
      // An argument follows its command, an option or another argument.
      isDue &&= depth > 0 || /^(?:\[.*\])? ?$/.test(text.slice(previousEnd, index));
      if (depth === 0 && name) isDue = REMARKS.has(name) || roleOf(name, true) === 'replacement';
      else if (isDue) depth = Math.max(0, depth + Number(mark === '{') - Number(mark === '}'));
      previousEnd = index + mark.length;
    }
    return depth > 0;
  };
}

function breaksScene(text: string): boolean {
  return text.length <= MAX_BREAK_LENGTH && (BREAK_COMMAND.test(text) || isSceneBreak(text.replace(WRAPPING, ' ')));
}

function interrupts(text: string): boolean {
  return HEADING.test(text) || endsDocument(text) || breaksScene(text) || switchOf(text) !== undefined;
}

/** The offset of the brace that closes a title, or else of its paragraph's end. */
function titleEnd(first: Line, column: number, last: Line, reader: LineReader): number {
  let depth = 1;
  for (let line: Line | undefined = first; line && line.start <= last.start; line = reader.after(line)) {
    const from = line === first ? column : 0;
    for (const { 0: mark, index } of line.text.slice(from).matchAll(BRACE_OR_COMMAND)) {
      depth += Number(mark === '{') - Number(mark === '}');
      if (depth === 0) return line.start + from + index;
    }
  }
  return last.end;
}
