import { DIVIDER, HIDDEN, type Mask } from '../mask';
import { maskPlainText } from '../plain/mask';

const COMMENTS = /\/\*[^]*?\*\/|\[\[[^]*?\]\]/g;
/** A parenthetical, a synopsis or a transition, on a line of its own, or a direction that leads a speech. */
const ASIDES = /^[ \t]*(?:\([^()]*\)[ \t]*$|\([a-z ,']{1,40}\)|[=>].*)/gm;
/** What forces a line to be action or a lyric, and the backslash of an escape. */
const MARKS = /(?<=^[ \t]*)[!~]|\\(?=[*_])|\*{3}/gm;

export function maskFountain(mask: Mask): void {
  mask.coverMatches(COMMENTS, HIDDEN);
  mask.coverMatches(ASIDES, DIVIDER);
  mask.coverMatches(MARKS, HIDDEN);
  maskPlainText(mask);
}
