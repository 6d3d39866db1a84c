import type { Line, LineReader } from './lines';

const OPENING = /^\uFEFF?(---|\+\+\+)\s*$/;
/** A key or a TOML table. Without one, a rule on the first line is a scene break. */
const SETTING = /^\s*(?:["']?[\w$-][\w .-]{0,60}["']?\s*(?::(?:\s|$)|=)|\[[\w.[\]-]+\]\s*$)/;
const BLANK_OR_COMMENT = /^\s*(?:#|$)/;
const MAX_LENGTH = 100_000;

/** The closing line of the YAML or TOML front matter that `line` opens. */
export function frontMatterEnd(line: Line, reader: LineReader): Line | undefined {
  const fence = line.start === 0 ? OPENING.exec(line.text)?.[1] : undefined;
  if (fence === undefined) return undefined;
  const first = reader.after(reader.lastWhile(line, ({ text }) => BLANK_OR_COMMENT.test(text)));
  if (!first || !SETTING.test(first.text)) return undefined;
  for (let next = reader.after(first); next && next.start < MAX_LENGTH; next = reader.after(next)) {
    if ([fence, '...'].includes(next.text.trimEnd())) return next;
  }
  return undefined;
}
