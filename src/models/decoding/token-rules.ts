import { commits } from '../../base/commitments';
import { isContentWord, isNumberOrDate } from '../../base/lexicon';
import { readProse } from '../../documents/prose/prose';
import type { Vocabulary } from '../generator';
import type { Shortlist } from './likely-tokens';

const COMPLETION_RIVALS = { most: 20, mass: 0.97 };
const MAX_COMPLETION_TOKENS = 32;

/** From here on a completion is nudged toward its full stop, more with every token. */
const USUAL_COMPLETION_TOKENS = 10;
const ENDING_BONUS = 0.5;

/** Markup, and anything else that has no place in a sentence of prose. */
export const NOT_PROSE = /[<>[\]{}*_`#|\\~^=@\p{C}\uFFFD]|^\s\s/u;
export const END_MARK = /[.!?…]["')]*$/;

/**
 * A completion starts with a new word or a comma, names nobody that `given` does not, and stops with its sentence. With
 * `staysInQuotation`, a quotation mark may come only at its end.
 */
export function completionRules(
  opening: string,
  vocabulary: Vocabulary,
  given = opening,
  staysInQuotation = false,
): Rules {
  const spell = spelling(vocabulary);
  const isForeign = foreignTo(given, vocabulary);
  return {
    maxTokens: MAX_COMPLETION_TOKENS,
    isComplete: (text) =>
      END_MARK.test(text) && readProse(`${opening}${text} Then it rained.`, 'text').at(-1)?.text === 'Then it rained.',
    shortlist: (text, written) => {
      const closing = closingOf(opening + text);
      const bonus = (token: number) => {
        const piece = spell(token);
        if (isForeign(token, piece, opening + text) || /[()]|\.\./.test(piece)) return -Infinity;
        if (written.includes(token) && piece.startsWith(' ') && isContentWord(piece.trim())) return -Infinity;
        if (written.length === 0) return /^(?: \p{L}|,$)/u.test(piece) ? 0 : -Infinity;
        if (!END_MARK.test(piece)) return staysInQuotation && /["“”]|['‘’]$/.test(piece) ? -Infinity : 0;
        return piece.replace(/[^"']/g, '') === closing
          ? ENDING_BONUS * Math.max(0, written.length - USUAL_COMPLETION_TOKENS)
          : -Infinity;
      };
      return { ...COMPLETION_RIVALS, bonus };
    },
  };
}

/** The quotation mark that a text has yet to close, if any. */
function closingOf(text: string): string {
  if (text.split('"').length % 2 === 0) return '"';
  return /(?:^|\s)'(?!tis|twas|em\b)\p{L}(?:[^']|'\p{L})*$/iu.test(text) ? "'" : '';
}

/** Whether a token that spells `piece`, after `text`, is no prose, or a name, number, promise or admission that `given` lacks. */
export function foreignTo(
  given: string,
  vocabulary: Vocabulary,
): (token: number, piece: string, text: string) => boolean {
  const lowerCase = given.toLowerCase();
  const committing = new Map<number, boolean>();
  return (token, piece, text) => {
    if (vocabulary.isSpecial(token) || NOT_PROSE.test(piece) || /\d/.test(piece)) return true;
    const word = piece.trim();
    if (!committing.has(token))
      committing.set(token, commits('promise', word, given) || commits('admission', word, given));
    if (committing.get(token)) return true;
    const startsSentence = text === '' || /[.!?…"']$/.test(text.slice(-1));
    const isName = !startsSentence && /^\p{Lu}/u.test(word) && word !== 'I';
    return (isName || isNumberOrDate(word)) && !lowerCase.includes(word.toLowerCase());
  };
}

export function spelling(vocabulary: Vocabulary): (token: number) => string {
  const pieces = new Map<number, string>();
  return (token) => {
    const piece = pieces.get(token) ?? vocabulary.decode([token]);
    pieces.set(token, piece);
    return piece;
  };
}

/** What may be written, and when it is done. */
export interface Rules {
  readonly maxTokens: number;
  /** The choice of the next token, after `tokens`, which spell `text`. */
  shortlist(text: string, tokens: readonly number[]): Shortlist;
  isComplete(text: string): boolean;
}
