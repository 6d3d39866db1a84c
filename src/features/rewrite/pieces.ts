import { wordsOf } from '../../base';
import type { Vocabulary } from '../../models/generator';
import { END } from './rewrite-prompt';

/** A word or mark, with the space before it if it has one. */
export interface Piece {
  readonly text: string;
  readonly tokens: readonly number[];
}

/** A version as the generator would write it, closed by `END`. */
export function piecesOf(text: string, vocabulary: Vocabulary): Piece[] {
  let end = -1;
  const texts = wordsOf(text).map((word) => {
    const space = word.start > end ? ' ' : '';
    end = word.end;
    return space + text.slice(word.start, word.end);
  });
  return [...texts, END].map((piece) => ({ text: piece, tokens: vocabulary.encode(piece) }));
}

export function tokensOf(text: string, vocabulary: Vocabulary): number[] {
  return piecesOf(text, vocabulary).flatMap(({ tokens }) => tokens);
}
