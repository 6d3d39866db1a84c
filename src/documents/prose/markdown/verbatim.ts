import type { Scan } from '../format';
import type { Line, LineReader } from '../lines';
import { CODE_INDENT, LineContent } from './containers';

const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const RAW_ELEMENT = /^<(script|pre|style|textarea)(?=[\s>]|$)/i;
const MATHS = /^\$\$(?![^$]*\$\$)/;

/** Whether a line opens fenced code, a comment, raw HTML or display maths, none of which holds prose. */
export function opensVerbatim(text: string): boolean {
  return FENCE.test(text) || text.startsWith('<!--') || RAW_ELEMENT.test(text) || MATHS.test(text);
}

/** One that is never closed runs to the end of its container. */
export function scanVerbatim(line: Line, content: LineContent, reader: LineReader): Scan {
  const fence = FENCE.exec(content.text)?.[0];
  const closing = closingOf(content.text);
  let last = line;
  for (let next: Line | undefined = line; next; next = reader.after(next)) {
    const inner = next === line ? content : new LineContent(next, content.nesting);
    if (inner.nesting.length < content.nesting.length) break;
    last = next;
    if (fence !== undefined) {
      if (next !== line && closesFence(inner, fence)) break;
      continue;
    }
    const match = closing.exec(inner.text);
    if (match && !(next === line && match.index === 0)) {
      // Prose may follow on the same line, and wrap on to the next.
      const rest = inner.start + match.index + match[0].length;
      if (!/\S/.test(next.text.slice(rest - next.start))) break;
      const end = reader.lastWhile(next, ({ text }) => /^\p{L}/u.test(text));
      return { last: end, blocks: [{ start: rest, end: end.end, kind: 'prose' }] };
    }
  }
  return { last };
}

function closingOf(opening: string): RegExp {
  const element = RAW_ELEMENT.exec(opening)?.[1];
  if (element !== undefined) return new RegExp(`</${element}>`, 'i');
  // Maths cannot hold a blank line, so a stray `$$` costs one paragraph at most.
  return opening.startsWith('<!--') ? /-->/ : /\$\$|^$/;
}

function closesFence({ text, indent }: LineContent, fence: string): boolean {
  return indent < CODE_INDENT && text.startsWith(fence) && /^(?:`+|~+)[ \t]*$/.test(text);
}
