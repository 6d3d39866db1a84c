/** Stretches of LaTeX that hold no prose, and may hold blank lines. */
import type { Line, LineReader } from '../lines';

/** Environments with no running prose. Maths is left to the mask, since a sentence may go on after it. */
const OPAQUE =
  /^\\begin ?\{((?:[Vv]erbatim|lstlisting|minted|comment|(?:wrap|sideways)?(?:figure|table)|tabular[xy]?|longtable|tikzpicture|picture|algorithm|thebibliography|filecontents|Schunk|knitrout)\*?)\}/;
/** R code in Sweave or knitr. */
const CHUNK = /^<<.*>>=/;
const CHUNK_END = /^\s*@(?!\S)/;
const LAST_COMMAND = /^\\(?:end ?\{document\}|endinput\b)/;
/** Not `\iff`, a flag that `\newif` declares, or a command such as `\ifthenelse`: no `\fi` closes those. */
const CONDITIONAL = /\\newif\s*\\\w+|\\(?<word>if(?!f\b)[a-zA-Z@]*(?![a-zA-Z@{])|(?:else|fi)(?![a-zA-Z@]))|\\.|%.*/g;

export interface Skip {
  /** What opens it, and its column. */
  readonly mark: string;
  readonly column: number;
  /** Given each line in turn, and the column to look from, it gives the column after the stretch once that has ended. */
  readonly endIn: (text: string, from: number) => number | undefined;
}

/** Whether nothing after this line is typeset. */
export function endsDocument(text: string): boolean {
  return LAST_COMMAND.test(text.trimStart());
}

/** The stretch that opens a line. */
export function skipAtStart(line: string): Skip | undefined {
  const text = line.trimStart();
  const column = line.length - text.length;
  if (/^\\documentclass\b/.test(text)) return { mark: '\\documentclass', column, endIn: after('\\begin{document}') };
  if (CHUNK.test(text))
    return { mark: '<<', column, endIn: (next) => (CHUNK_END.test(next) ? next.length : undefined) };
  const [mark, name] = OPAQUE.exec(text) ?? [];
  return mark === undefined ? undefined : { mark, column, endIn: after(`\\end{${name ?? ''}}`) };
}

/** The first `\iffalse` from a column on that its own line does not close. The mask covers the others. */
export function skipWithin(text: string, from: number): Skip | undefined {
  for (let at = from; text.includes('\\iffalse', at);) {
    CONDITIONAL.lastIndex = at;
    let match = CONDITIONAL.exec(text);
    while (match && match.groups?.word !== 'iffalse') match = CONDITIONAL.exec(text);
    if (!match) break;
    const end = falseBranch()(text, match.index + match[0].length);
    if (end === undefined) return { mark: match[0], column: match.index, endIn: falseBranch() };
    at = end;
  }
  return undefined;
}

/** Finds the `\else` or `\fi` that ends what follows `\iffalse`. */
export function falseBranch(): Skip['endIn'] {
  let depth = 0;
  return (text, from) => {
    CONDITIONAL.lastIndex = from;
    for (let match = CONDITIONAL.exec(text); match; match = CONDITIONAL.exec(text)) {
      const word = match.groups?.word;
      if (word === undefined) continue;
      if (word.startsWith('if')) depth++;
      else if (depth === 0) return CONDITIONAL.lastIndex;
      else if (word === 'fi') depth--;
    }
    return undefined;
  };
}

function after(closing: string): Skip['endIn'] {
  return (text, from) => {
    const at = text.indexOf(closing, from);
    return at < 0 || /^\s*%/.test(text) ? undefined : at + closing.length;
  };
}

/** The line in which a stretch ends, and the column after it. Without an end, it is the last line of all. */
export function endOfSkip(skip: Skip, first: Line, reader: LineReader): { line: Line; column?: number } {
  let [line, column] = [first, skip.endIn(first.text, skip.column + skip.mark.length)];
  while (column === undefined) {
    const next = reader.after(line);
    if (!next) break;
    [line, column] = [next, skip.endIn(next.text, 0)];
  }
  return { line, column };
}
