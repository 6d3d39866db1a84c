import type { Span } from './span';

const WORD_OR_MARK = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’][\p{L}][\p{L}\p{M}]*)*|[^\s\p{L}\p{N}]+/gu;

/**
 * The places where a prefix can end: each word, and each punctuation mark. Marks with nothing between them, such as
 * `?”`, count as one, because the model reads them as one token.
 */
export function wordsOf(text: string): Span[] {
  return matchesOf(WORD_OR_MARK, text).map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function singleSpaced(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** With plain quotation marks and apostrophes. */
export function straightened(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

/** As `matchAll` gives them, but without its copy of a global pattern, which costs more than a short text's search. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

export function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}

/** The end of a text, from the start of a word. */
export function endOf(text: string, longest: number): string {
  const line = singleSpaced(text);
  return line.length > longest ? line.slice(-longest).replace(/^\S*\s?/, '') : line;
}

/** The words of a list that is written with white space between them. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** The different words of a text, in lower case. */
export function vocabularyOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));
}

/** Dice's coefficient: 1 for the same words, and 0 for none in common. */
export function likenessOf(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return (2 * shared) / Math.max(1, a.size + b.size);
}

/** With its thousands apart. */
export const grouped = (count: number): string => count.toLocaleString('en');

/** "1 scene", "2 scenes". */
export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

/** "a, b and c", or "a, b or c". */
export function listed(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat('en-GB', { type }).format(items);
}

/** It is cut after a whole word. */
export function shortened(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength).replace(/ \S*$/, '')}…` : text;
}
