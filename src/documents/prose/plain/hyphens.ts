import { wordSet } from '../../../base';
import { HIDDEN, type Mask } from '../mask';

/** It starts at the hyphen, so that the search is linear. */
const BROKEN_WORD =
  /[-‐](?<=(\p{L}-)?(?<!\p{L})(\p{L}{1,40}).)[ \t]{0,4}(?:\r\n?|\n)[ \t]{0,40}(?=(\p{L}{1,40})(-\p{L})?)/gu;
/** Words that start a compound more often than a longer word. */
const FIRST_HALVES = wordSet(`self well half ill non quasi great good old long short high low
  twenty thirty forty fifty sixty seventy eighty ninety`);
const SECOND_HALVES = wordSet(`looking hearted minded eyed haired faced headed handed natured tempered fashioned bye
  coloured colored shaped sized based free known made year years stricken up off`);
/** What follows one of the first halves in a single word: "selfish", "illness", "longing". */
const ENDING =
  /^(?:ish(?:ly|ness)?|less(?:ly|ness)?|ness(?:es)?|ly|er|est|ing(?:ly|s)?|e[dn]|en(?:ed|ing)|way|age|will|sense)$/;
/** As in "first- and second-class". */
const SUSPENDED = /^(?:and|or|but|nor)$/;

/** Joins a word that a line's end has broken. The hyphen of a compound stays. There is no dictionary, so a rare one loses it. */
export function joinBrokenWords(mask: Mask): void {
  const { text } = mask;
  let hyphenated: Set<string> | undefined;
  for (const { 0: gap, 1: earlier, 2: left = '', 3: right = '', 4: later, index } of text.matchAll(BROKEN_WORD)) {
    const [first, second] = [left.toLowerCase(), right.toLowerCase()];
    const isCapital = /^\p{Lu}/u.test(right);
    if ((SUSPENDED.test(right) && !later && !earlier) || (isCapital && !/^\p{Lu}/u.test(left)) || left === 'I')
      continue;
    hyphenated ??= new Set(text.toLowerCase().match(/(?<!\p{L})\p{L}+-\p{L}+/gu));
    const isCompound =
      hyphenated.has(`${first}-${second}`) ||
      (isCapital ? /\p{Ll}/u.test(right) : Boolean(earlier ?? later) && Math.min(left.length, right.length) <= 3) ||
      SECOND_HALVES.has(second) ||
      ((FIRST_HALVES.has(first) || first.length === 1) && !ENDING.test(second));
    mask.cover({ start: index + (isCompound ? 1 : 0), end: index + gap.length }, HIDDEN);
  }
}
