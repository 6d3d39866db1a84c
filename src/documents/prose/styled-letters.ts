import type { Mask } from './mask';

/**
 * Mathematical, circled and squared letters, which social media use for bold and the like, and full-width ones with the
 * punctuation that follows them. The mathematical alphabets have gaps, which letterlike symbols such as ℎ fill.
 */
const STYLED =
  /[\u{1D400}-\u{1D7FF}\u24B6-\u24E9\u{1F130}-\u{1F149}ℂℊ-ℎℐ-ℒℕℙ-ℝℤℨℬℭℯ-ℱℳℴ]+|[Ａ-Ｚａ-ｚ][\uFF01-\uFF5E\u3000]*/gu;

/** The model does not know them for the letters that they are. */
export function decodeStyledLetters(mask: Mask): void {
  for (const { 0: styled, index } of mask.text.matchAll(STYLED)) {
    let start = index;
    for (const letter of styled) {
      if (letter !== '\u3000') mask.decode({ start, end: start + letter.length }, letter.normalize('NFKC'));
      start += letter.length;
    }
  }
}
