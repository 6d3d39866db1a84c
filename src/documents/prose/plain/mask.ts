import { coverAddresses } from '../addresses';
import { coverBbCode } from '../bbcode';
import { DIVIDER, HIDDEN, type Mask } from '../mask';
import { joinBrokenWords } from './hyphens';
import { linesEndedOnPurpose } from './line-breaks';

const ITALICS = /(?<![\p{L}\p{N}_])(_{1,2})[^\s_](?:[^_]*[^\s_])?\1(?!_)/gu;
const STARRED = /(?<![\p{L}\p{N}*])(\*{1,2})[^\s*](?:[^*]*[^\s*])?\1(?![\p{L}\p{N}*])/gu;
/** Project Gutenberg's marks for a picture, a page and a transcriber's note. */
const EDITORIAL = /\[(?:(?:Illustration|Transcriber['’]s [Nn]otes?)(?::[^[\]]{0,500})?|Pg [\divxlc]{1,6})\]/g;

export function maskPlainText(mask: Mask): void {
  for (const line of linesEndedOnPurpose(mask.text)) mask.cover({ start: line.end, end: line.next }, DIVIDER);
  joinBrokenWords(mask);
  coverBbCode(mask, mask.text);
  mask.coverMatches(EDITORIAL, HIDDEN);
  // Addresses go first, so that their underscores are not taken for italics.
  coverAddresses(mask);
  hideStress(mask);
}

/** Hides the marks of `_italics_` and `*stress*`. */
export function hideStress(mask: Mask): void {
  for (const pattern of [ITALICS, STARRED]) {
    for (const { 0: match, 1: delimiter = '', index: start } of mask.text.matchAll(pattern)) {
      const end = start + match.length;
      mask.hidePair({ start, end: start + delimiter.length }, { start: end - delimiter.length, end });
    }
  }
}
