import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Tokenizer as ByteLevelBpe } from '@huggingface/tokenizers';
import { straightened, wordsOf } from '../../base';
import type { Vocabulary } from '../generator';

export interface TokenisedSentence {
  readonly tokens: readonly number[];
  /** For each of `wordsOf(text)`, how many tokens have been read at its end. */
  readonly wordEnds: readonly number[];
}

const MAX_REMEMBERED_WORDS = 50_000;

/** SmolLM2's tokenizer. No text ever becomes a special token. models/training/recipe/tokens.py must agree with it. */
export class Tokenizer implements Vocabulary {
  private readonly bpe: ByteLevelBpe;
  private readonly specialCount: number;
  private readonly words = new Map<string, readonly number[]>();

  constructor(backboneFolder: string) {
    const definition = JSON.parse(readFileSync(join(backboneFolder, 'tokenizer.json'), 'utf8')) as {
      added_tokens: unknown[];
    };
    this.specialCount = definition.added_tokens.length;
    this.bpe = new ByteLevelBpe({ ...definition, added_tokens: [] }, {});
  }

  /** Each word is tokenised alone, so that a prefix's tokens never depend on what follows it. */
  sentence(text: string): TokenisedSentence {
    const tokens: number[] = [];
    let previousEnd = -1;
    const wordEnds = wordsOf(text).map(({ start, end }) => {
      for (const token of this.word((start > previousEnd ? ' ' : '') + text.slice(start, end))) tokens.push(token);
      previousEnd = end;
      return tokens.length;
    });
    return { tokens, wordEnds };
  }

  encode(text: string): number[] {
    return this.bpe.encode(straightened(text.normalize('NFC')), { add_special_tokens: false }).ids;
  }

  decode(tokens: readonly number[]): string {
    return tokens.length === 0 ? '' : this.bpe.decode([...tokens], { clean_up_tokenization_spaces: false });
  }

  isSpecial(token: number): boolean {
    return token < this.specialCount;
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
