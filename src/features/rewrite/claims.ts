/** Checks that a claim is not reversed, made surer, or joined by a promise or an admission. */
import { countOf } from '../../base';
import { commits, type Commitment } from '../../base/commitments';
import { stemsIn, wordsIn } from '../../base/lexicon';
import { swapsIn, type Check } from './checks';

const NEGATION =
  /\b(?:not|no|never|cannot|nobody|nothing|none|neither|nor|hardly|[a-z]+n't|cant|dont|didnt|doesnt|wont|isnt|hasnt|havent|aint)\b/gi;
/** Negations that deny nothing. The group is the word that has to go with one. */
const OUTBURST =
  /^(?:(?:can'?t|cannot)(?: even)? (take|stand|believe|handle|bear|cope|deal|wait)|no (clue|idea|wonder)|do(?:n'?t) (?:even )?(know|care))\b/i;
const HEDGE = /\b(?:may|might|[Pp]erhaps|[Mm]aybe|[Pp]robably|likely|[Rr]eportedly|[Aa]llegedly)\b/g;
const CONDITION = /\b(?:if|unless)\b/gi;
/** Sarcasm uses these too, so they may go with it. */
const DOUBT = /\b(?:could|possibly|seems?|seemed|apparently)\b/gi;
const DENIAL =
  /\b(?:unable|fail(?:s|ed|ing)? to|impossible|instead of|rather than|no longer|pretend\w*|suppos\w+ to)\b/gi;
const DENYING_PREFIX = /^(?:un|in|im|dis|mis|non)/;
const OPPOSITES = [
  'before after',
  'over under',
  'above below',
  'more less',
  'more fewer',
  'with without',
  'until since',
  'early late',
  'in out',
  'on off',
];
const DISPLEASURE =
  /\b(?:appalled|disgusted|furious|livid|outraged|angry|annoyed|irritated|frustrated|upset|disappointed|unhappy|horrified|ashamed|hates?|hated|resents?|despises?)\b/i;
/** "I'd be grateful if" asks for a thing, and approves of nothing. */
const APPROVAL =
  /(?<!(?:would|'d|not|n't) (?:be |\w+ly )?)\b(?:pleased|glad|happy|delighted|thrilled|grateful|thankful|satisfied|impressed|relieved|proud|love[sd]?|enjoy(?:s|ed)?|adores?)\b/gi;
const CLAUSE_END = /[,;:.!?—]| (?:and|but|so|because) /;

export function addsNo(kind: Commitment): Check {
  return ({ text }, rewrite) => !commits(kind, rewrite, text);
}

export const keepsHedges: Check = ({ text }, rewrite) => countOf(HEDGE, rewrite) >= countOf(HEDGE, text);

export const keepsConditions: Check = ({ text, removing }, rewrite) => {
  const lost = (pattern: RegExp) => countOf(pattern, text) - countOf(pattern, rewrite);
  return removing
    ? lost(CONDITION) <= goneWithRemarks(CONDITION, text, rewrite)
    : lost(CONDITION) <= 0 && lost(DOUBT) <= 0;
};

/** A negation may go only with the whole remark that it is in: "I can't take it" may, and the "not" of a fact may not. */
export const keepsNegation: Check = ({ text, removing }, rewrite) => {
  const lostIn = (from: string, to: string) => countOf(NEGATION, from) - countOf(NEGATION, to);
  if (!removing) return swapsIn(text, rewrite).every(({ from, to }) => lostIn(from, to) === 0);
  const isStruckOut = ({ from, to }: { from: string; to: string }) =>
    lostIn(from, to) > 0 && wordsIn(from).length === 1;
  if (swapsIn(text, rewrite).some(isStruckOut)) return false;
  const lost = lostIn(text, rewrite);
  return lost >= 0 && lost <= goneWithRemarks(NEGATION, text, rewrite);
};

/** How many of a pattern's matches are in a clause of which the rewrite has no content word. */
function goneWithRemarks(pattern: RegExp, text: string, rewrite: string): number {
  const present = stemsIn(rewrite);
  return [...text.matchAll(pattern)].filter(({ 0: word, index }) => {
    const opening = text.slice(0, index).split(CLAUSE_END).at(-1) ?? '';
    const clause = opening + (text.slice(index + word.length).split(CLAUSE_END)[0] ?? '');
    const remark = [...stemsIn(OUTBURST.exec(text.slice(index))?.slice(1).join('') ?? clause)];
    return remark.length > 0 && remark.every((stem) => !present.has(stem));
  }).length;
}

/** A claim can be turned round without a "not". */
export const keepsSense: Check = ({ text }, rewrite) => {
  const [old, fresh] = [text, rewrite].map((each) => new Set(wordsIn(each.toLowerCase())));
  const denies = (from = new Set<string>(), to = new Set<string>()) =>
    [...to].some((word) => {
      const root = word.replace(DENYING_PREFIX, '');
      return root.length > 3 && !from.has(word) && from.has(root) && !to.has(root);
    });
  return countOf(DENIAL, rewrite) <= countOf(DENIAL, text) && !denies(old, fresh) && !denies(fresh, old);
};

/** A calmer complaint is still a complaint: "appalled that" may become "concerned that", and not "pleased that". */
export const keepsStance: Check = ({ text, removing }, rewrite) =>
  !removing ||
  countOf(APPROVAL, rewrite) <= countOf(APPROVAL, text) ||
  swapsIn(text, rewrite).every(({ from, to }) => !DISPLEASURE.test(from) || countOf(APPROVAL, to) === 0);

export const keepsRelations: Check = ({ text }, rewrite) => {
  const gain = (word: string) => {
    const pattern = new RegExp(`\\b${word}\\b`, 'gi');
    return countOf(pattern, rewrite) - countOf(pattern, text);
  };
  return OPPOSITES.every((pair) => pair.split(' ').reduce((product, word) => product * gain(word), 1) >= 0);
};
