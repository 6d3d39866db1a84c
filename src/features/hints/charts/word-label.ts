import { FONT_SIZE } from '../../../presentation/charts/palette';

export interface WordLabel {
  readonly text: string;
  /** An estimate in pixels: the font that will draw the text is not known. */
  readonly width: number;
}

/** In UTF-16 units. One grapheme can hold any number of combining marks, so width alone does not bound a label. */
const MAX_LABEL_LENGTH = 32;
const ELLIPSIS = '…';

/** XML forbids most of these, and one of them spoils a whole image. Direction controls would reorder the label. */
const UNDRAWABLE = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\p{Bidi_Control}]/gu;

/** Widths in ems, of the first pattern that matches. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/^[fijlrtI.,;:!'‘’()-]/u, 0.36],
  [/^[mwMW…—]/u, 0.95],
  [/^\p{Lu}/u, 0.72],
  [/^[^ -\u{206f}]/u, 1.25],
];
const USUAL_WIDTH = 0.62;

/** Made at its first use, since that takes some 10 ms. */
let graphemes: Intl.Segmenter | undefined;

function widthOf(grapheme: string): number {
  return FONT_SIZE * (WIDTHS.find(([pattern]) => pattern.test(grapheme))?.[1] ?? USUAL_WIDTH);
}

/** A user's word, made safe to draw and cut between graphemes to fit `maxWidth` pixels. */
export function wordLabel(word: string, maxWidth: number): WordLabel {
  const drawable = word.slice(0, MAX_LABEL_LENGTH + 1).replace(UNDRAWABLE, '\ufffd');
  let text = '';
  let width = 0;
  let cut = { text: ELLIPSIS, width: widthOf(ELLIPSIS) };
  graphemes ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  for (const { segment } of graphemes.segment(drawable)) {
    text += segment;
    width += widthOf(segment);
    if (width > maxWidth || text.length > MAX_LABEL_LENGTH) return cut;
    if (width + widthOf(ELLIPSIS) <= maxWidth) cut = { text: text + ELLIPSIS, width: width + widthOf(ELLIPSIS) };
  }
  // ECharts caches text widths in a plain object, where "constructor" is already taken. A word joiner is invisible.
  return { text: text in Object.prototype ? `${text}\u2060` : text, width };
}
