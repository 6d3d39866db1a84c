import type { Span } from './span';

const WORD_OR_MARK = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:['’][\p{L}][\p{L}\p{M}]*)*|[^\s\p{L}\p{N}]+/gu;

/**
 * The places where a prefix can end: each word, and each punctuation mark. Marks with nothing between them, such as
 * `?”`, count as one, because the model reads them as one token.
 */
export function wordsOf(text: string): Span[] {
  return Array.from(text.matchAll(WORD_OR_MARK), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
}

export function singleSpaced(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** With plain quotation marks and apostrophes. */
export function straightened(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}
