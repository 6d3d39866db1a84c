/** Whether a word that has other senses stands where it is a person's feeling. There is no parser: its neighbours decide. */
import { isContentWord } from '../../base/lexicon';
import { wordSet } from '../../base/words';
import { patternOf, type Sides } from './phrase';

/** People, and the parts and acts of a person in which a feeling shows. */
const OF_PEOPLE = wordSet(`i you he she we they who me him her us them everyone everybody nobody somebody someone anyone
  man men woman women boy boys girl girls child children kid kids baby people folk crowd family couple friend friends
  mother father mum mom dad parents son daughter brother sister wife husband aunt uncle grandmother grandfather widow
  lady gentleman fellow king queen prince princess doctor captain teacher neighbour neighbor stranger guest guests
  guard nurse boss host bride cook clerk judge priest student pupil patient witness twins team class audience
  face faces eyes voice voices tone tones look looks glance glances stare gaze expression smile grin laugh frown sigh
  whisper cry sob tears heart soul mood feeling feelings thoughts`);

/** Farmer, sailor, dentist, postman. The things that end so are mostly weather, food or places. */
const TRADE =
  /^(?!(?:weath|wat|riv|wint|summ|be|lett|corn|chamb|dinn|supp|answ|matt)er|moor|door|floor|corridor|mist).*(?:[eo]r|ist|ian|man|men)s?$/i;

const SUBJECT = patternOf(
  "(?:\\b(the|an?|this|that|THEIR) (?:\\w+ )?)?(\\w+)(?: (?:at|in|on) (?:the|THEIR) \\w+)?,?(?: (?:had|has|have|would|could|must|will|did|not|never|always|\\w+ly|to)|'d|'ve|'ll)* ?BE DEGREE(?:\\w+,? (?:and|but) DEGREE|\\w+, )?$",
);
const AFTER_FEEL = patternOf('FEEL DEGREE(?:\\w+(?:,| and) DEGREE){0,2}$');
const MADE_TO_FEEL = patternOf('\\b(?:made|makes?|making|left|leaves) THEM DEGREE$');
const SET_APART = patternOf('(?:^|, |\\b(?:too|how|so) )DEGREE(?:\\w+ and )?$');
const ENDS_CLAUSE =
  /^(?:[,.;:!?"—]|$| (?:and|but|to|for|that|by|with|at|about|now|as|he|she|i|they|we|when|after|because|inside|all)\b)/i;
/** Whoever is confused by a thing, or upset about it, is a person. */
const OVER_SOMETHING = /^ (?:by|about)\b/;
const THING_FIRST = /^(?:it|there|this|that)\b/i;
const WITH_DEGREE = patternOf(
  '(?:FEEL|\\b(?:looked|looking|sounded|seemed|so|very|much|rather|quite|a little|a bit|deeply|greatly|utterly|genuinely|profoundly|visibly|strangely|oddly)) $',
);
const BY_CAUSE = patternOf(
  '^ (?:that|by THEIR (?:\\w+ )?(?:words?|kindness|tone|remark|silence|concern|story|letter))\\b',
);
const HAD = patternOf(
  '(?:\\b(?:with|in|out of|(?:full|wave|surge|pang|flash|flicker|rush|look|sense|feeling|stab|cry|sigh|glow|gleam|spark|expression|air|note|moment) of|to (?:THEIR|\\w+.s))|FEEL(?: an?| the| no)?|\\b(?:hide|conceal|hid|concealed|show|showed|showing) THEIR) (?:(?!(?:the|an?|THEIR|no|to|of|i|you|we|they) )\\w+ ){0,2}$',
);
const WELLS_UP =
  /^ (?:\w+ly )?(?:flood|surg|swell|well|rose|ris|fill|wash|swept|sweep|flar|flicker|bloom|bubbl|leap|stirr|grip|seiz|overc[ao]me|overwhelm|cours|spread|burst|shot|lit|(?:went|ran) through)/i;
const BEFORE_ADJECTIVE = patternOf('(?:^|["(]|(?:BE|\\b(?:an?|the|THEIR|and|but)) )$');
const THING_FEELS = patternOf('\\b(?:it|that|this) (?:\\w+ )?FEEL DEGREE$');
const BEFORE_OBJECT = patternOf('^ THEM\\b(?! (?:own|\\w+s\\b))');

const isPerson = (word: string, hasDeterminer: boolean) =>
  OF_PEOPLE.has(word.toLowerCase()) ||
  (hasDeterminer ? TRADE.test(word) : /^\p{Lu}/u.test(word) && isContentWord(word));

export function isFelt({ before, after }: Sides): boolean {
  return AFTER_FEEL.test(before) && !THING_FEELS.test(before) && ENDS_CLAUSE.test(after);
}

/** "She was lonely", "a lonely man" or "Lonely, he went home". */
export function isSaidOfPerson({ before, after }: Sides): boolean {
  if (AFTER_FEEL.test(before) || MADE_TO_FEEL.test(before)) return true;
  const [, determiner, subject] = SUBJECT.exec(before) ?? [];
  if (determiner !== undefined && OVER_SOMETHING.test(after)) return true;
  if (subject !== undefined)
    return isPerson(subject, !!determiner) || (/^(?:and|but)$/.test(subject) && !THING_FIRST.test(before));
  const [, described = ''] = /^(?: (?:little|old|young))? (\w+)/.exec(after) ?? [];
  if (isContentWord(described)) return OF_PEOPLE.has(described);
  return SET_APART.test(before) && ENDS_CLAUSE.test(after) && !THING_FIRST.test(before);
}

export function isFigurative(sides: Sides): boolean {
  const isTag = sides.before.endsWith(', ') && sides.after.startsWith('.');
  return (isTag || WITH_DEGREE.test(sides.before) || BY_CAUSE.test(sides.after)) && isSaidOfPerson(sides);
}

export function wellsUp({ after }: Sides): boolean {
  return WELLS_UP.test(after);
}

export function isHad(sides: Sides): boolean {
  return HAD.test(sides.before) || wellsUp(sides);
}

/** Of an adverb: "she said bitterly", but not "bitterly cold". */
export function isManner({ before, after }: Sides): boolean {
  return !BEFORE_ADJECTIVE.test(before) || /^(?:[.;!]| (?:at|round|around|about|up|down)\b)/.test(after);
}

export function actsOnPerson({ after }: Sides): boolean {
  return BEFORE_OBJECT.test(after);
}
