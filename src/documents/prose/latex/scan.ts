import type { Block, Scan } from '../format';
import type { Line, LineReader } from '../lines';
import { isSceneBreak } from '../scene-break';

const DIVISIONS = ['part', 'chapter', 'section', 'subsection', 'subsubsection'];
const HEADING = new RegExp(
  String.raw`^\s*(?:\\(?:newpage|clear(?:double)?page|pagebreak|mainmatter)\s*)*\\(${DIVISIONS.join('|')}|addchap)\*?\s*(?:\[[^\]]*\])?\s*\{`,
);
/** Environments with no running prose. Maths is left to the mask, since a sentence may go on after it. */
const OPAQUE =
  /^\s*\\begin\{([Vv]erbatim|lstlisting|minted|comment|figure|table|tabular[xy]?|longtable|tikzpicture|picture|algorithm|thebibliography|filecontents)(\*?)\}/;
const BREAK_COMMAND =
  /^\s*\\(?:scenebreak|sceneline|asterism|dinkus|pfbreak|(?:fancy|plain)break|bigskip)\b[^a-zA-Z]*$/;
const WRAPPING = /\\(?:begin|end)\{center\}|\\(?:centerline|centering|noindent|q?quad| )|[{}$]/g;
const MAX_BREAK_LENGTH = 120;

export function scanLatex(line: Line, reader: LineReader): Scan {
  const { text } = line;
  if (/^\s*(?:%|$)/.test(text)) return { last: line };
  const closing = closingOf(text);
  if (closing !== undefined) return { last: lineWith(closing, line, reader) };
  if (breaksScene(text)) return { last: line, breaksScene: true };
  const last = reader.lastWhile(line, (next) => /\S/.test(next.text) && !interrupts(next.text));
  const [opening, division = ''] = HEADING.exec(text) ?? [];
  if (opening === undefined) return { last, blocks: [{ start: line.start, end: last.end, kind: 'prose' }] };

  const title = titleEnd(line, opening.length, last, reader);
  const level = division === 'addchap' ? 1 : DIVISIONS.indexOf(division);
  const blocks: Block[] = [{ start: line.start + opening.length, end: title, kind: 'heading', level }];
  if (title + 1 < last.end) blocks.push({ start: title + 1, end: last.end, kind: 'prose' });
  return { last, blocks, breaksScene: true };
}

/** If a line opens a stretch without prose, what closes it. Nothing closes what follows the document. */
function closingOf(text: string): string | undefined {
  if (/^\s*\\documentclass\b/.test(text)) return '\\begin{document}';
  if (/^\s*\\(?:end\{document\}|endinput\b)/.test(text)) return '\n';
  if (/^\s*\\iffalse\b/.test(text)) return '\\fi';
  const [, name, star = ''] = OPAQUE.exec(text) ?? [];
  return name && `\\end{${name}${star}}`;
}

/** The last line of all, if none has it. */
function lineWith(closing: string, from: Line, reader: LineReader): Line {
  const closes = ({ text }: Line) => {
    const at = text.indexOf(closing);
    return at >= 0 && !/^\s*%/.test(text) && !/[a-z]{2}/.test(text.slice(at + closing.length - 1).slice(0, 2));
  };
  let last = from;
  for (let next = reader.after(last); next && !closes(last); next = reader.after(last)) last = next;
  return last;
}

function breaksScene(text: string): boolean {
  return text.length <= MAX_BREAK_LENGTH && (BREAK_COMMAND.test(text) || isSceneBreak(text.replace(WRAPPING, ' ')));
}

function interrupts(text: string): boolean {
  return HEADING.test(text) || closingOf(text) !== undefined || breaksScene(text);
}

/** The offset of the brace that closes a title, or else of its paragraph's end. */
function titleEnd(first: Line, column: number, last: Line, reader: LineReader): number {
  let depth = 1;
  for (let line: Line | undefined = first; line && line.start <= last.start; line = reader.after(line)) {
    const from = line === first ? column : 0;
    for (const { 0: mark, index } of line.text.slice(from).matchAll(/\\.|%.*|[{}]/g)) {
      depth += Number(mark === '{') - Number(mark === '}');
      if (depth === 0) return line.start + from + index;
    }
  }
  return last.end;
}
