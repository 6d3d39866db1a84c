import { isTitle } from '../abbreviations';
import { linesOf, type Line } from '../lines';

/** Text is hard-wrapped at a column between these two. */
const MIN_WRAP_WIDTH = 50;
export const MAX_WRAP_WIDTH = 200;
/** A wrapped line and the next word fill at least this share of the longest line. */
const FULL_SHARE = 0.75;
/** The share of a list's lines that start like a sentence. */
const CAPITAL_SHARE = 0.8;
/** Fewer lines than this may all start with a name by chance. */
const SURE_LINES = 6;
const MIN_LIST_LINES = 3;
const MAX_MEAN_ITEM_LENGTH = 35;

const CLOSED = /[.!?…]["'”’)_]*$/;
const DANGLING = /(?:[,;]|(?:^|\s)(?:a|an|the|and|or|but|of|to|with|from|at|my|his|their|your|our|than|as))$/;

export function startsInLowerCase(text: string): boolean {
  return /^[\s"'“‘(_*]{0,200}\p{Ll}/u.test(text);
}

/** The lines of a paragraph that the writer ended on purpose, as opposed to by hard wrapping. */
export function linesEndedOnPurpose(paragraph: string): Line[] {
  const lines = Array.from(linesOf(paragraph));
  const texts = lines.map((line) => line.text.trim());
  const width = Math.max(...texts.map((text) => text.length));
  const capitals = texts.filter((text) => !startsInLowerCase(text)).length >= CAPITAL_SHARE * texts.length;
  const unpunctuated = !texts.some((text) => CLOSED.test(text));
  const several = texts.length >= MIN_LIST_LINES;
  const short = width < MIN_WRAP_WIDTH || texts.join('').length <= MAX_MEAN_ITEM_LENGTH * texts.length;
  const jottings = several && unpunctuated && short;

  return lines.filter((_, index) => {
    const [text = '', next] = texts.slice(index, index + 2);
    if (next === undefined || dangles(text)) return false;
    if (jottings) return true;
    if (startsInLowerCase(next)) return false;
    if (capitals && texts.length >= SURE_LINES) return true;
    if (width < MIN_WRAP_WIDTH) return capitals && (several || unpunctuated);
    return text.length + 1 + next.search(/\s|$/) < FULL_SHARE * width;
  });
}

/** Whether a line ends where no sentence could, as at a comma or "the". */
export function dangles(line: string): boolean {
  const lastWord = line.slice(line.lastIndexOf(' ') + 1);
  return DANGLING.test(lastWord) || (lastWord.endsWith('.') && isTitle(lastWord.slice(0, -1)));
}
