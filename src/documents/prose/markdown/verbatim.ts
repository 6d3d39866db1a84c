import { countOf } from '../../../base';
import type { Scan } from '../format';
import type { Line, LineReader } from '../lines';
import { unclosed } from '../notices';
import { CODE_INDENT, LineContent } from './containers';
import { isCodeLike, isProseLike } from './prose-or-code';

const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,}(?!~|.*~~~))/;
const RAW_ELEMENT = /^<(script|pre|style|textarea)(?=[\s>]|$)/i;
const MATHS = /^\$\$(?![^$]*\$\$)/;
const BARE_TILDES = /^~+[ \t]*$/;
const ORNATE_TILDES = /^~{3,} ?[^\s~]{1,3} ?~{3,}[ \t]*$/;
/** A lone word straight under a fence may be a program's output. */
const SPEECH_OR_WORDS = /^["“‘]|\S \S/;
const MODULE_STATEMENT =
  /^(?:import (?:["'{*]|[\w$]+(?:, ?[{*]| from ["']))|export (?:[{*]|default |(?:const|let|var) [\w$]+ ?=|(?:async )?function [\w$]+\())/;

/** Whether a line opens fenced code, raw HTML or display maths, none of which holds prose. */
export function opensVerbatim(text: string): boolean {
  return FENCE.test(text) || RAW_ELEMENT.test(text) || MATHS.test(text);
}

/** Markdown takes `~~~` for a fence of code, and writers put it between scenes. What follows it tells which. */
export function isTildeBreak(line: Line, { text, nesting }: LineContent, reader: LineReader): boolean {
  if (!BARE_TILDES.test(text)) return ORNATE_TILDES.test(text);
  if (!FENCE.test(text)) return false;
  const gap = reader.lastWhile(line, (next) => new LineContent(next, nesting).blank);
  const below = reader.after(gap);
  if (!below) return true;
  const first = new LineContent(below, nesting).text;
  if (gap !== line) return !isCodeLike(first);
  return isProseLike(first) && SPEECH_OR_WORDS.test(first);
}

/** One that is never closed runs to the end of its container, with a notice. */
export function scanVerbatim(line: Line, content: LineContent, reader: LineReader): Scan {
  const fence = FENCE.exec(content.text)?.[0];
  const [tag, element] = RAW_ELEMENT.exec(content.text) ?? [];
  const closing = element === undefined ? /\$\$/ : new RegExp(`</${element}>`, 'i');
  const isMaths = fence === undefined && tag === undefined;
  let last = line;
  for (let next: Line | undefined = line; next; next = reader.after(next)) {
    const inner = next === line ? content : new LineContent(next, content.nesting);
    // Maths cannot hold a blank line, so a stray `$$` costs one paragraph at most.
    if (inner.nesting.length < content.nesting.length || (isMaths && inner.blank)) break;
    last = next;
    if (fence !== undefined) {
      if (next !== line && closesFence(inner, fence)) return { last };
      continue;
    }
    const match = closing.exec(inner.text);
    if (!match || (next === line && match.index === 0)) continue;
    // Prose may follow on the same line, and wrap on to the next.
    const rest = inner.start + match.index + match[0].length;
    if (!/\S/.test(next.text.slice(rest - next.start))) return { last };
    const end = reader.lastWhile(next, ({ text }) => /^\p{L}/u.test(text));
    return { last: end, blocks: [{ start: rest, end: end.end, kind: 'prose' }] };
  }
  const lost = isMaths ? 'its paragraph' : content.nesting.length > 0 ? 'its quote or list item' : 'the file';
  return { last, notices: [unclosed(content.start, fence ?? tag ?? '$$', lost)] };
}

function closesFence({ text, indent }: LineContent, fence: string): boolean {
  return indent < CODE_INDENT && text.startsWith(fence) && /^(?:`+|~+)[ \t]*$/.test(text);
}

/** The last line of the `import` or `export` of MDX that `line` opens. */
export function moduleStatementEnd(line: Line, reader: LineReader): Line | undefined {
  if (!MODULE_STATEMENT.test(line.text)) return undefined;
  let depth = 0;
  return reader.lastWhile(line, (next, { text }) => {
    depth += countOf(/[([{]/g, text) - countOf(/[)\]}]/g, text);
    return depth > 0 && /^(?:[\s)\]}]|$)/.test(next.text);
  });
}
