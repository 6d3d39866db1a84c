import type { Block, Nesting, Scan } from '../format';
import { frontMatterEnd } from '../front-matter';
import type { Line, LineReader } from '../lines';
import { unclosed } from '../notices';
import { isSceneBreak } from '../scene-break';
import { cellsOf } from '../table-row';
import { isCommentLine, pastComments } from './comments';
import { CODE_INDENT, LineContent } from './containers';
import { isProseLike } from './prose-or-code';
import { isTildeBreak, moduleStatementEnd, opensVerbatim, scanVerbatim } from './verbatim';

const HEADING = /^#{1,6}(?:[ \t]+|$)/;
const UNDERLINE = /^(?:=+|-+)[ \t]*$/;
const TABLE_RULE = /^(?=[^|]*\|)(?=[^-]*-)[-|: \t]+$/;
/** "[Tom]: Never." leads nowhere. */
const DEFINITION =
  /^\[[^\]]{1,999}(?<!\\)\]:[ \t]*(?![A-Za-z'’]+[.!?…]+[ \t]*$)(?:<[^>]*>|\S+)(?:[ \t]+["'(].*["')])?[ \t]*$/;
const DEFINITION_TITLE = /^[ \t]+["'(].*["')][ \t]*$/;
const TASK_BOX = /^\[[ xX/>-]\](?:[ \t]+|$)/;
/** What opens a callout of Obsidian or GitHub, or an admonition of MkDocs or Docusaurus. A title may follow. */
const CALLOUT = /^(?:\[![\w|-]+\][-+]?(?![([])|(?:!!!|\?\?\?\+?) [a-z-]+(?= "|[ \t]*$)|:{3,} ?[a-z-]+(?=[[ ]))/;
/** It opens or closes one of Pandoc's divs, whose content is read like any other. */
const DIV_FENCE = /^:{3,}(?!:) ?[\w-]*(?: ?\{.*\})?(?: ?:+)?[ \t]*$/;
/** With a condition such as `when-format`, some edition shows it. */
const HIDDEN_DIV = /^:{3,} ?(?:(?:content-)?hidden\s*$|\{(?!.*\b(?:when|unless)-)(?:.* )?\.(?:content-)?hidden[ }])/;
const COMMENT_BLOCK = /^(?:<!--|%%[ \t]*$)/;
/** Most lines start with a letter, which opens nothing. */
const MAY_INTERRUPT = /^[^A-Za-z"“]/;

/** Block structure is found here, line by line, because a Markdown parser can only start from the top of a file. */
export function scanMarkdown(line: Line, reader: LineReader, outer: Nesting): Scan {
  const unread = frontMatterEnd(line, reader) ?? moduleStatementEnd(line, reader);
  if (unread) return { last: unread };
  const content = new LineContent(line, outer);
  content.open();
  return { ...scanLeaf(line, content, reader), nesting: content.nesting };
}

function scanLeaf(line: Line, content: LineContent, reader: LineReader): Scan {
  const { text, start } = content;
  if (HIDDEN_DIV.test(text)) return scanHiddenDiv(line, content, reader);
  if (content.blank || DIV_FENCE.test(text)) return { last: line };
  if ((isSceneBreak(text) && !opensVerbatim(text)) || isTildeBreak(line, content, reader))
    return { last: line, breaksScene: true };
  if (isCommentLine(line, start, reader)) return pastComments({ last: line }, line, reader);
  if (content.indent >= CODE_INDENT && !isProseLike(text)) return { last: line };
  if (opensVerbatim(text)) return scanVerbatim(line, content, reader);
  return pastComments(scanText(line, content, reader), line, reader);
}

function scanHiddenDiv(line: Line, { start, text }: LineContent, reader: LineReader): Scan {
  let [last, depth] = [line, 1];
  for (let next = reader.after(line); next; next = reader.after(next)) {
    last = next;
    const inner = next.text.replace(/^[\s>]+/, '');
    if (DIV_FENCE.test(inner)) depth += /[\w{]/.test(inner) ? 1 : -1;
    if (depth === 0) return { last };
  }
  return { last, notices: [unclosed(start, text.trimEnd(), 'the file')] };
}

function scanText(line: Line, content: LineContent, reader: LineReader): Scan {
  const { text, start, nesting } = content;
  const callout = CALLOUT.exec(text)?.[0];
  if (callout !== undefined) {
    const isWrapped = /^(?: ".*"|\[.*\])$/.test(text.slice(callout.length));
    const from = isWrapped ? callout.length + text.slice(callout.length).search(/\S/) + 1 : callout.length;
    return { last: line, blocks: [{ start: start + from, end: line.end - Number(isWrapped), kind: 'prose' }] };
  }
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
  const tag = TASK_BOX.exec(text)?.[0].length ?? 0;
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
    COMMENT_BLOCK.test(text) ||
    DIV_FENCE.test(text) ||
    CALLOUT.test(text) ||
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
