/** What Markdown or one of its dialects would take for markup, anywhere in a line. */
const MARKUP =
  /[\\*_`{}^]|<(?=[a-z/!?%>])|&(?=#?\w+;)|\](?=[([:])|\[(?=[[!]|_?toc)|~(?=[~\p{L}\p{N}+-])|\$(?=[^\d\s])|([%=:])(?=\1)|(?<![\w./])@|#(?=[\p{L}_/-])|!(?=!! )|\?(?=\?\?\+? )/giu;
const OPENING_MARKUP = /^[#>=|]|^[-+](?= |$)|[.)](?= |$)(?<=^\d+.)/gm;

/** Text that reads as it was typed, if it is put inside a line of Markdown. */
export function escapeInline(text: string): string {
  return text.replace(MARKUP, '\\$&');
}

/** Keeps lines that are otherwise escaped from opening a heading, a quote, a list or a table. */
export function escapeLineStarts(text: string): string {
  return text.replace(OPENING_MARKUP, '\\$&');
}
