import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { capitalised, highest, itemAt, straightened, wordsOf } from '../../base';
import type { Vocabulary } from '../generator';
import { BytePairs } from './byte-pairs';

export interface TokenisedSentence {
  /** They end in a full stop if the text has no closing mark, so that "Rude staff" scores as "Rude staff." does. */
  readonly tokens: readonly number[];
  /** For each of `wordsOf(text)`, how many tokens have been read at its end. */
  readonly wordEnds: readonly number[];
}

const MAX_REMEMBERED_WORDS = 50_000;
const PART_OF_HANDLE = /^[\p{L}\p{N}_]/u;

/** SmolLM2's tokenizer. No text ever becomes a special token. models/training/recipe/tokens.py must agree with it. */
export class Tokenizer implements Vocabulary {
  private readonly pairs: BytePairs;
  private readonly words = new Map<string, readonly number[]>();

  constructor(backboneFolder: string) {
    this.pairs = new BytePairs(readFileSync(join(backboneFolder, 'tokenizer.json')));
  }

  /** Each word is tokenised alone, so that a prefix's tokens never depend on what follows it. */
  sentence(text: string): TokenisedSentence {
    const tokens: number[] = [];
    let [previousEnd, inHandle] = [-1, false];
    const wordEnds = wordsOf(text).map(({ start, end }) => {
      const [word, space] = [text.slice(start, end), start > previousEnd ? ' ' : ''];
      // The words in "@happy_sunshine" are a name, and no feeling.
      const opensHandle = text[start - 1] === '@';
      inHandle = (inHandle || opensHandle) && !space && PART_OF_HANDLE.test(word);
      const forms = inHandle ? [opensHandle ? 'user' : ''] : formsOf(word, previousEnd < 0);
      const spellings = forms.map((form) => this.word(space + form));
      for (const token of itemAt(
        highest(spellings, 1, ({ length }) => -length),
        0,
      ))
        tokens.push(token);
      previousEnd = end;
      return tokens.length;
    });
    if (tokens.length > 0 && !/\p{P}\s*$/u.test(text)) tokens.push(...this.word('.'));
    return { tokens, wordEnds };
  }

  encode(text: string): number[] {
    return this.pairs.encode(straightened(text.normalize('NFC')));
  }

  decode(tokens: readonly number[]): string {
    return this.pairs.decode(tokens);
  }

  isSpecial(token: number): boolean {
    return token < this.pairs.specialCount;
  }

  private word(word: string): readonly number[] {
    let tokens = this.words.get(word);
    if (!tokens) {
      if (this.words.size >= MAX_REMEMBERED_WORDS) this.words.clear();
      tokens = this.encode(word);
      this.words.set(word, tokens);
    }
    return tokens;
  }
}

/**
 * The cases in which a word may be read, of which the first with the fewest tokens is. A capital that only starts a sentence,
 * or shouts, can break a word that the model knows into pieces that it does not: "Rude" is "R" and "ude".
 */
function formsOf(word: string, isFirst: boolean): string[] {
  const lower = word.toLowerCase();
  if (isFirst) return [capitalised(lower), lower];
  return word.length > 1 && word !== lower && word === word.toUpperCase() ? [lower, capitalised(lower)] : [word];
}
