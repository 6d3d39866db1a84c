/** Checks that a claim is not reversed, made surer, or joined by a promise or an admission. */
import { countOf } from '../../base';
import { commits, type Commitment } from '../../base/commitments';
import { isContentWord, stemOf, stemsIn, wordsIn } from '../../base/lexicon';
import { swapsIn, type Check } from './checks';
import type { Original } from './original';

const NEGATION =
  /\b(?:not|no|never|cannot|nobody|nothing|none|neither|nor|hardly|[a-z]+n't|cant|dont|didnt|doesnt|wont|isnt|hasnt|havent|aint)\b/gi;
/** Other ways to deny a thing, which may stand in for a negation. */
const DENIAL =
  /\b(?:without|unable|fail\w*|impossible|lack\w*|miss\w+|yet to|still to|free|stop\w*|avoid\w*|refus\w+|declin\w+|little|outstanding|overdue|wait\w*|un(?!der|til|less|i|fortunate)\w{4,}|\w{3,}less)\b/gi;
/** Negations that deny nothing. */
const OUTBURST =
  /\b(?:(?:can'?t|cannot)(?: even)? (?:take|stand|believe|handle|bear|cope|deal|wait)|no (?:clue|idea|wonder)|(?:do|could)(?:n'?t) (?:even )?(?:know|care|give a \w+|play dumb))\b/gi;
const STRESS = /\b(?:no (?:more|less|fewer) than|nothing (?:but|short of|less than)|not (?:only|until))\b/gi;
/** "Pay or I sue" is "If you don't pay, I will sue". */
const OR_ELSE = /\bif (?:\w+ ){1,3}?(?:not|\w+n't)\b/gi;
const HEDGE = /\b(?:may|might|[Pp]erhaps|[Mm]aybe|[Pp]robably|likely|[Rr]eportedly|[Aa]llegedly)\b/g;
/** Hedges that make a claim no less sure. */
const SNEER = /^(?:Perhaps|Maybe)\b|\b(?:maybe|perhaps) you\b|\b(?:you|one) might\b/g;
const FIGURE = /\b(?:you|one) might have\b/gi;
const SOFTENER = /\b(?:could|possibly|seems?|seemed|apparently|risk)\b/gi;
const CONDITION = /\b(?:if|unless|or|otherwise|should|provided|as long as|until|once)\b|\?/gi;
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
].map((pair) => pair.split(' '));
/** "I'd be grateful if" asks for a thing and "happy to explain" offers one. Neither approves of anything. */
const APPROVAL =
  /(?<!(?:would|'d|not|n't) (?:be |\w+ly )?)\b(?:pleased|glad|happy|delighted|thrilled|grateful|thankful|satisfied|impressed|relieved|proud|love[sd]?|enjoy(?:s|ed)?|adores?)\b(?! to (?:explain|help|discuss|talk|go|answer|show))/gi;
const CLAUSE_END = /[,;:.!?—]| (?:and|but|so|because) /;

export function addsNo(kind: Commitment): Check {
  return ({ text, allowed }, rewrite) => !commits(kind, rewrite, `${text} ${allowed}`);
}

/** "I'll have to cancel" is a consequence, and no promise. */
const WE_WILL = /\b(?:i|we)(?: will|'ll)\b(?! (?:have to|need|stop|miss|not)\b)/i;

/** A calmer version likes to offer something. It may state a threat that was made, with its condition. */
export const addsNoOffer: Check = ({ text, removing }, rewrite) =>
  !removing ||
  !WE_WILL.test(rewrite) ||
  /\b(?:if|unless|otherwise)\b/i.test(rewrite) ||
  /\b(?:will|shall|going to|gonna|if|or)\b|'ll\b/i.test(text);

/** Sarcasm and a rhetorical question say the opposite of what they mean, so a calm version may turn their words round. */
const isIronic = ({ text, removing, scores: { valence = 0 } }: Original) =>
  removing && (valence > 0 || text.includes('?'));

export const keepsHedges: Check = ({ text, removing }, rewrite) =>
  countOf(HEDGE, text.replace(removing ? SNEER : FIGURE, '')) === 0 ||
  countOf(HEDGE, rewrite) + countOf(SOFTENER, rewrite) > countOf(SOFTENER, text);

export const keepsConditions: Check = (original, rewrite) =>
  isIronic(original) ||
  countOf(CONDITION, rewrite) > 0 ||
  !reachesOf(/\b(?:(?<!(?:as|even|see) )if(?! only)|unless)\b/gi, original.text).some((reach) =>
    survives(reach, rewrite),
  );

export const keepsNegationCount: Check = ({ text }, rewrite) => countOf(NEGATION, text) === countOf(NEGATION, rewrite);

/** What was denied is still denied, or has gone with its whole remark. What was said is not now denied. */
export const keepsNegation: Check = (original, rewrite) => {
  const { text } = original;
  if (isIronic(original)) return true;
  const unstressed = rewrite.replace(STRESS, '');
  const stated = /\bor\b/.test(text) ? unstressed.replace(OR_ELSE, '') : unstressed;
  const [old, fresh] = [reachesOf(NEGATION, text.replace(OUTBURST, '')), reachesOf(NEGATION, stated)];
  const deniesOtherwise = countOf(DENIAL, rewrite) > countOf(DENIAL, text);
  const isDenied = (stem: string, reaches: string[][]) => reaches.some((reach) => reach.includes(stem));
  const isLost = (reach: string[]) => survives(reach, rewrite) && !reach.some((stem) => isDenied(stem, fresh));
  const [said, sayings] = [stemsIn(text), wordsIn(rewrite).map(stemOf)];
  const isTurned = ([head = '']: string[]) =>
    said.has(head) && !isDenied(head, old) && sayings.filter((stem) => stem === head).length === 1;
  const isFlipped = fresh.some(isTurned) && (old.length > 0 ? old.some(isLost) : countOf(DENIAL, text) === 0);
  // "Is that the last?" and "That isn't the last, is it?" ask the same.
  const asksAgain = text.includes('?') && rewrite.includes('?') && old.length === 0;
  return (!isFlipped || asksAgain) && (!old.some(isLost) || deniesOtherwise || fresh.length >= old.length);
};

/** For each of a pattern's matches, the stems from there to the end of its clause. */
function reachesOf(pattern: RegExp, text: string): string[][] {
  return Array.from(text.matchAll(pattern), ({ 0: word, index }) =>
    wordsIn(text.slice(index + word.length).split(CLAUSE_END)[0] ?? '')
      .filter((each) => each === 'like' || isContentWord(each))
      .map(stemOf),
  );
}

function survives(reach: readonly string[], rewrite: string): boolean {
  const present = new Set(wordsIn(rewrite).map(stemOf));
  return 3 * reach.filter((stem) => present.has(stem)).length >= Math.max(1, reach.length);
}

/** A claim can be turned round without a "not". */
export const keepsSense: Check = ({ text, removing }, rewrite) => {
  const [old, fresh] = [text, rewrite].map((each) => new Set(wordsIn(each.toLowerCase())));
  const denies = (from = new Set<string>(), to = new Set<string>()) =>
    [...to].some((word) => {
      const root = word.replace(DENYING_PREFIX, '');
      return root.length > 3 && !from.has(word) && from.has(root) && !to.has(root);
    });
  const isUndone =
    /\b(?:unable|failed|pretend\w*) to\b/i.test(rewrite) && countOf(NEGATION, text) + countOf(DENIAL, text) === 0;
  const tradesNegation = countOf(NEGATION, text) !== countOf(NEGATION, rewrite);
  return (removing || !isUndone) && (tradesNegation || (!denies(old, fresh) && !denies(fresh, old)));
};

/** A calmer complaint is still a complaint: "appalled that" may become "concerned that", and not "pleased that". */
export const keepsStance: Check = ({ text, removing, scores: { valence = 0 } }, rewrite) =>
  !removing || valence > 0 || countOf(APPROVAL, rewrite) <= countOf(APPROVAL, text);

/** Where the one word stands in the other's place. */
export const keepsRelations: Check = ({ text }, rewrite) =>
  swapsIn(text, rewrite).every(({ from, to }) => {
    const [old = [], fresh = []] = [from, to].map((words) => wordsIn(words.toLowerCase()).slice(-2));
    const turns = (a = '', b = '') => old.includes(a) && fresh.includes(b) && !fresh.includes(a) && !old.includes(b);
    return countOf(NEGATION, to) > 0 || !OPPOSITES.some(([a, b]) => turns(a, b) || turns(b, a));
  });
