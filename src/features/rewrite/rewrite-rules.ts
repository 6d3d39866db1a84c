import { isContentWord } from '../../base/lexicon';
import { isFeelingWord } from '../../emotion';
import { END_MARK, foreignTo, spelling, type Rules } from '../../models/decoding/token-rules';
import type { Vocabulary } from '../../models/generator';
import { END } from './rewrite-prompt';

/** A wider choice makes the generator invent facts. */
const REWRITE_RIVALS = { most: 8, mass: 0.7 };

/** In nats, for a content word of the original that the rewrite has not used yet. */
const COPY_BONUS = 0.5;

/** A rewrite ends at a line break, and may bring in no number or name that the original lacks. */
export function rewriteRules(original: string, allowed: string, vocabulary: Vocabulary): Rules {
  const tokens = vocabulary.encode(` ${original}`);
  const own = new Set(tokens);
  const spell = spelling(vocabulary);
  const isForeign = foreignTo(`${original} ${allowed}`, vocabulary);
  return {
    maxTokens: Math.ceil(tokens.length * 1.2) + 12,
    isComplete: (text) => text.includes(END),
    shortlist: (text, written) => {
      const mayEnd = written.length > 0 && (END_MARK.test(text) || !END_MARK.test(original));
      const bonus = (token: number) => {
        const piece = spell(token);
        if (piece === END) return mayEnd ? 0 : -Infinity;
        if (own.has(token)) return isContentWord(piece.trim()) && !written.includes(token) ? COPY_BONUS : 0;
        return isForeign(token, piece, text) ? -Infinity : 0;
      };
      return { ...REWRITE_RIVALS, bonus };
    },
  };
}

/** A word of feeling may not be finished either. */
export function showingRules(rules: Rules, vocabulary: Vocabulary): Rules {
  const spell = spelling(vocabulary);
  return {
    ...rules,
    shortlist: (text, written) => {
      const shortlist = rules.shortlist(text, written);
      const wordWith = (token: number) => /\p{L}*$/u.exec(text.slice(-20) + spell(token))?.[0].toLowerCase() ?? '';
      return { ...shortlist, bonus: (token) => (isFeelingWord(wordWith(token)) ? -Infinity : shortlist.bonus(token)) };
    },
  };
}
