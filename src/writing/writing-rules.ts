import type { Vocabulary } from '../core/language-models';
import { readProse } from '../text/prose';
import { isContentWord, isNumberOrDate } from './lexicon';
import type { Rules } from './tail-sampling';

const MASS = 0.95;
const MOST_RIVALS = 16;
const MOST_COMPLETION_TOKENS = 40;

/** From here on a completion is nudged toward its full stop, more with every token. */
const USUAL_COMPLETION_TOKENS = 14;
const ENDING_BONUS = 0.25;

/** In nats, for a content word of the original that the rewrite has not used yet. */
const E = (n: string, d: number) => Number(process.env[n] ?? d);
const COPY_BONUS = E('COPY', 0.5);

/** Markup, and anything else that has no place in a sentence of prose. */
const NOT_PROSE = /[<>[\]{}*_`#|\\~^=@\p{C}\uFFFD]/u;
const END_MARK = /[.!?…]["')]*$/;

/** A rewrite ends at a line break, and may bring in no number or name that the original lacks. */
export function rewriteRules(original: string, vocabulary: Vocabulary): Rules {
  const tokens = vocabulary.encode(` ${original}`);
  const own = new Set(tokens);
  const spell = spelling(vocabulary);
  const lowerCase = original.toLowerCase();
  return {
    mostTokens: Math.ceil(tokens.length * 1.4) + 8,
    isComplete: (text) => text.includes('\n'),
    shortlist: (text, written) => {
      const ended = END_MARK.test(text);
      const mayEnd = written.length > 0 && (ended || !END_MARK.test(vocabulary.decode(tokens)));
      const startsSentence = written.length === 0 || ended || /["']$/.test(text);
      const bonus = (token: number) => {
        const piece = spell(token);
        const word = piece.trim();
        if (/^\n+$/.test(piece)) return mayEnd ? 0 : -Infinity;
        if (own.has(token)) return isContentWord(word) && !written.includes(token) ? COPY_BONUS : 0;
        if (vocabulary.isSpecial(token) || NOT_PROSE.test(piece) || /\d|^\s\s/.test(piece)) return -Infinity;
        const isName = !startsSentence && /^\p{Lu}/u.test(word) && word !== 'I';
        return (isName || isNumberOrDate(word)) && !lowerCase.includes(word.toLowerCase()) ? -Infinity : 0;
      };
      return { most: E('WR', 12), mass: E('WM', 0.85), bonus };
    },
  };
}

/** A completion starts with a new word or a comma, and stops where its sentence does. */
export function completionRules(opening: string, vocabulary: Vocabulary): Rules {
  const spell = spelling(vocabulary);
  return {
    mostTokens: MOST_COMPLETION_TOKENS,
    isComplete: (text) =>
      END_MARK.test(text) && readProse(`${opening}${text} Then it rained.`, 'text').at(-1)?.text === 'Then it rained.',
    shortlist: (text, written) => {
      const inQuotation = (opening + text).split(/["“”]/).length % 2 === 0;
      const bonus = (token: number) => {
        const piece = spell(token);
        if (vocabulary.isSpecial(token) || NOT_PROSE.test(piece) || /^\s\s|[()]/.test(piece)) return -Infinity;
        if (written.length === 0) return /^(?: \p{L}|,$)/u.test(piece) ? 0 : -Infinity;
        if (!END_MARK.test(piece)) return 0;
        return inQuotation === piece.includes('"')
          ? ENDING_BONUS * Math.max(0, written.length - USUAL_COMPLETION_TOKENS)
          : -Infinity;
      };
      return { most: E('CR', 32), mass: E('CM', 0.95), bonus };
    },
  };
}

function spelling(vocabulary: Vocabulary): (token: number) => string {
  const pieces: string[] = [];
  return (token) => (pieces[token] ??= vocabulary.decode([token]));
}
