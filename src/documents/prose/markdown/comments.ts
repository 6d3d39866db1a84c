/** Comments and deletions, which unlike other inline markup may run over the end of a paragraph. */
import type { Span } from '../../../base';
import type { Block, Scan } from '../format';
import { lineFrom, LineReader, type Line } from '../lines';
import { HIDDEN, type Mask } from '../mask';
import { unclosed, type Notice } from '../notices';

interface CommentKind {
  readonly opening: RegExp;
  readonly closing: RegExp;
  /** On a later line, it shows that the comment was left open. By default it is the opening. */
  readonly reopening?: RegExp;
}

const KINDS: readonly CommentKind[] = [
  { opening: /<!--/, closing: /-->/g },
  // Obsidian. "100%% sure" is a slip, and "%%%" an ornament.
  { opening: /(?<!%)(?:(?<!\d)%%(?!%)|%%(?=[A-Za-z]))/, closing: /%%(?!%)/g, reopening: /^[^%]*%%[^%]+%%[^%]*$/ },
  // CriticMarkup: a comment, a deletion, and the old half of a substitution.
  { opening: /\{>>/, closing: /<<\}/g },
  { opening: /\{--/, closing: /--\}/g },
  { opening: /\{~~/, closing: /~>|~~\}/g },
  // Hugo, Handlebars, Liquid, Jinja and Templater: their comments and their code.
  { opening: /\{\{-? ?\/\*/, closing: /\*\/ ?-?\}\}/g },
  { opening: /\{\{!--/, closing: /--\}\}/g },
  { opening: /\{\{[<%] ?(?:highlight|comment)\b/, closing: /\{\{[<%] ?\/ ?(?:highlight|comment) ?[>%]\}\}/g },
  { opening: /\{%-? ?(?:highlight|comment)\b/, closing: /\{%-? ?end(?:highlight|comment) ?-?%\}/g },
  { opening: /\{#-?(?!\S)/, closing: /#\}/g },
  { opening: /<%[-_*=+#]?(?!\S)/, closing: /%>/g },
  // MDX: a comment, and a component whose properties have a line each.
  { opening: /\{\/\*/, closing: /\*\/ ?\}/g },
  { opening: /<[A-Z][\w.]*$/, closing: /(?<!=)>/g },
];

/** An escape or inline code opens nothing. */
const OPENINGS = new RegExp(
  [/\\.|(?<!`)`+[^`]+`+/.source, ...KINDS.map(({ opening }) => `(${opening.source})`)].join('|'),
  'g',
);

/** One that is never closed ends with its line, so that it costs no prose. */
interface Comment extends Span {
  readonly opening: string;
  readonly last: Line;
  readonly isClosed: boolean;
}

/** The first that opens from `offset`, which is in the line `from`, to the end of the line `to`. */
function nextComment(from: Line, offset: number, to: Line, reader: LineReader): Comment | undefined {
  for (let line: Line | undefined = from; line; line = line.start < to.start ? reader.after(line) : undefined) {
    OPENINGS.lastIndex = Math.max(0, offset - line.start);
    for (let match = OPENINGS.exec(line.text); match; match = OPENINGS.exec(line.text)) {
      const { 0: opening, index } = match;
      const kind = KINDS[match.indexOf(opening, 1) - 1];
      if (!kind) continue;
      const closed = endOf(kind, line, index + opening.length, reader);
      return { start: line.start + index, end: line.end, last: line, opening, isClosed: Boolean(closed), ...closed };
    }
  }
  return undefined;
}

/** The search stops where another of the kind opens, which also keeps a file of open comments linear. */
function endOf(
  { opening, closing, reopening = opening }: CommentKind,
  first: Line,
  column: number,
  reader: LineReader,
) {
  for (let line: Line | undefined = first; line; line = reader.after(line)) {
    closing.lastIndex = line === first ? column : 0;
    const match = closing.exec(line.text);
    const reopened = line === first ? -1 : line.text.search(reopening);
    if (reopened >= 0 && reopened <= (match?.index ?? Infinity)) break;
    if (match) return { end: line.start + match.index + match[0].length, last: line };
  }
  return undefined;
}

/** Whether a comment takes all of a line from `offset` on. */
export function isCommentLine(line: Line, offset: number, reader: LineReader): boolean {
  const comment = /[<%{]/.test(line.text.charAt(offset - line.start)) && nextComment(line, offset, line, reader);
  return comment ? comment.start === offset && !/\S/.test(line.text.slice(comment.end - line.start)) : false;
}

/** A comment that is still open at a scan's last line takes all that follows, up to its own end. */
export function pastComments(scan: Scan, first: Line, reader: LineReader): Scan {
  let comment = nextComment(first, first.start, scan.last, reader);
  if (!comment) return scan;
  const blocks: Block[] = [...(scan.blocks ?? [])];
  const notices: Notice[] = [];
  let { last } = scan;
  for (; comment; comment = nextComment(comment.last, comment.end, last, reader)) {
    const { start, end, opening } = comment;
    if (!comment.isClosed) notices.push(unclosed(start, opening, 'its line'));
    if (comment.last.start <= last.start) continue;
    const [cut] = blocks.splice(
      Math.max(
        0,
        blocks.findLastIndex((block) => block.start < start),
      ),
    );
    if (cut && cut.start < start) blocks.push({ ...cut, end: Math.min(cut.end, start) });
    ({ last } = comment);
    if (!/\S/.test(last.text.slice(end - last.start))) continue;
    // Prose may follow on the same line, and wrap on to the next.
    last = reader.lastWhile(last, ({ text }) => /^\p{L}/u.test(text));
    blocks.push({ start: end, end: last.end, kind: 'prose' });
  }
  return { ...scan, last, blocks, notices };
}

export function coverComments(mask: Mask): void {
  const { text } = mask;
  const reader = new LineReader({ length: text.length, lineFrom: (start) => lineFrom(text, start) });
  const last = lineFrom(text, text.length);
  let comment = nextComment(lineFrom(text, 0), 0, last, reader);
  for (; comment; comment = nextComment(comment.last, comment.end, last, reader)) {
    const close = comment.opening === '{~~' && text[comment.end - 1] === '>' ? text.indexOf('~~}', comment.end) : -1;
    if (close < 0) mask.cover(comment, HIDDEN);
    else mask.hidePair(comment, { start: close, end: close + '~~}'.length });
  }
}
