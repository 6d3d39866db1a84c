import type { Block, Nesting, Scan } from '../format';
import { frontMatterEnd } from '../front-matter';
import type { Line, LineReader } from '../lines';
import { isSceneBreak } from '../scene-break';
import { cellsOf } from '../table-row';
import { CODE_INDENT, LineContent } from './containers';
import { opensVerbatim, scanVerbatim } from './verbatim';

const HEADING = /^#{1,6}(?:[ \t]+|$)/;
const UNDERLINE = /^(?:=+|-+)[ \t]*$/;
const TABLE_RULE = /^(?=[^|]*\|)(?=[^-]*-)[-|: \t]+$/;
const DEFINITION = /^\[[^\]]{1,999}\]:[ \t]*(?:<[^>]*>|\S+)(?:[ \t]+["'(].*["')])?[ \t]*$/;
const DEFINITION_TITLE = /^[ \t]+["'(].*["')][ \t]*$/;
/** A task's box, or the label of a GitHub alert. */
const LEADING_TAG = /^\[(?:[ xX]|![A-Za-z]+)\](?:[ \t]+|$)/;
/** Markdown takes an indented line for code, but writers indent paragraphs too. */
const INDENTED_PROSE = /^["'“‘*_]?(?:\p{Lu}[\p{Ll}'’]+|I['’]?\p{Ll}*|A)(?:[,.!?]["'”’]?(?: |$)| )[^={}<>$\\|]*$/u;
/** On a line of millions of characters, that pattern would overflow the stack. */
const SAMPLE_LENGTH = 200;
/** Most lines start with a letter, which opens nothing. */
const MAY_INTERRUPT = /^[^A-Za-z"“]/;

/** Block structure is found here, line by line, because a Markdown parser can only start from the top of a file. */
export function scanMarkdown(line: Line, reader: LineReader, outer: Nesting): Scan {
  const frontMatter = frontMatterEnd(line, reader);
  if (frontMatter) return { last: frontMatter };
  const content = new LineContent(line, outer);
  content.open();
  return { ...scanLeaf(line, content, reader), nesting: content.nesting };
}

function scanLeaf(line: Line, content: LineContent, reader: LineReader): Scan {
  const { text, start, nesting } = content;
  if (content.blank) return { last: line };
  if (isSceneBreak(text) && !text.startsWith('~~~')) return { last: line, breaksScene: true };
  if (content.indent >= CODE_INDENT && !INDENTED_PROSE.test(text.slice(0, SAMPLE_LENGTH))) return { last: line };
  if (opensVerbatim(text)) return scanVerbatim(line, content, reader);
  const hashes = HEADING.exec(text)?.[0];
  if (hashes !== undefined)
    return heading(start + hashes.length, start + titleLength(text, hashes.length), hashes.trim().length, line);
  if (DEFINITION.test(text)) return { last: reader.lastWhile(line, (next) => DEFINITION_TITLE.test(next.text)) };
  const rule = tableRuleAfter(line, content, reader);
  if (rule) return scanTable(cellsOf(text, start), rule, nesting, reader);

  const last = reader.lastWhile(line, (next) => {
    const following = new LineContent(next, nesting);
    return (
      !endsProse(following, nesting) && !underlines(following, nesting) && !tableRuleAfter(next, following, reader)
    );
  });
  const below = reader.after(last);
  if (below && underlines(new LineContent(below, nesting), nesting))
    return heading(start, last.end, below.text.includes('=') ? 1 : 2, below);
  const tag = LEADING_TAG.exec(text)?.[0].length ?? 0;
  return { last, blocks: [{ start: start + tag, end: last.end, kind: 'prose' }] };
}

function heading(start: number, end: number, level: number, last: Line): Scan {
  return { last, blocks: [{ start, end, kind: 'heading', level }], breaksScene: true };
}

/** A heading's length without its closing hashes or `{#anchor}`. */
function titleLength(text: string, opening: number): number {
  return Math.max(opening, text.search(/ (?:#+|\{[#.][^{}]*\})[ \t]*$|$/));
}

function isWithin(content: LineContent, nesting: Nesting): boolean {
  return content.nesting.length === nesting.length;
}

function underlines(content: LineContent, nesting: Nesting): boolean {
  return isWithin(content, nesting) && content.indent < CODE_INDENT && UNDERLINE.test(content.text);
}

function endsProse(content: LineContent, nesting: Nesting): boolean {
  const { text } = content;
  if (content.blank) return true;
  if (content.indent >= CODE_INDENT || !MAY_INTERRUPT.test(text)) return false;
  return (
    content.opensContainer(isWithin(content, nesting)) ||
    isSceneBreak(text) ||
    HEADING.test(text) ||
    opensVerbatim(text) ||
    DEFINITION.test(text)
  );
}

function tableRuleAfter(line: Line, content: LineContent, reader: LineReader): Line | undefined {
  const next = content.text.includes('|') ? reader.after(line) : undefined;
  return next && TABLE_RULE.test(new LineContent(next, content.nesting).text) ? next : undefined;
}

function scanTable(blocks: Block[], rule: Line, nesting: Nesting, reader: LineReader): Scan {
  const last = reader.lastWhile(rule, (next) => {
    const row = new LineContent(next, nesting);
    if (!isWithin(row, nesting) || endsProse(row, nesting)) return false;
    for (const cell of cellsOf(row.text, row.start)) blocks.push(cell);
    return true;
  });
  return { last, blocks };
}
