import { straightened, wordSet } from './words';

/** Words that carry no fact. A capital on one of them marks the start of a sentence and not a name. */
const FUNCTION_WORDS = wordSet(`a about after again all already also although always am an and any anyone anything are
  as at be because been before being both but by can could despite did do does either even ever every everyone everything
  for from had has have he her here hers him his how however i if in into is it its just let like me more most much my
  never no nobody none not nothing now of oh on once one only or our out over please really she should since so some
  somehow someone something still such than thank thanks that the their them then there these they this those though
  through to too under until up us very was we well were what whatever when where which while who why will with without
  would yes yet you your ain aren couldn didn doesn don hadn hasn haven isn shouldn wasn weren won wouldn cannot`);
const NUMBER_WORDS = wordSet(`two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million
  billion hundreds thousands millions dozen dozens half twice first second third fourth fifth sixth seventh eighth ninth
  tenth eleventh twelfth`);
const DATE_WORDS = wordSet(`today tomorrow yesterday tonight noon midnight monday tuesday wednesday thursday friday
  saturday sunday january february april june july september october november december`);
const DIALECT_WORDS = wordSet(`ain't aye afore allus bairn cannae canna dinna dinnae didnae dunno gonna gotta innit ken
  kinda lass lemme gimme nae naw nowt owt reckon summat ta tha thee thou thy wanna wee y'all ye yer yeah yon`);
const WORD = /\p{L}[\p{L}\p{M}]*(?:'\p{L}+)*(?:(?<=in)'(?!\p{L}))?/gu;
/** Names that are also everyday words, or the first tokens of some. */
const FIRST_NAMES = wordSet(`amber art basil bill bob carol chase cliff daisy dawn dean drew earl faith frank gene grace
  grant harry hazel heather holly hope hunter iris ivy jack jay jean joy lily mark martin mason matt max nick olive pat
  pearl penny peter ray rob robin rose ruby sally sandy sue summer ted tom victor violet ada ali ana ann ben bea cal cam cat dan deb dev
  eli eva eve gil gus hal han ian ira jan jen kat ken kim kit lea lee len leo lin liz lou mac mar mel mia min nat ned pam
  pip ram raj ren rex rod ron roy sal sam sid sol tam tim val vic wei`);
const CAPITALISED =
  /(?<![\p{L}\p{N}'])\p{Lu}[\p{L}\p{M}']*(?: \p{Lu}[\p{L}\p{M}']*)*|(?<=(?<!\p{L})')\p{Lu}[\p{L}\p{M}]*/gu;
const SENTENCE_START = /(?:^|(?<!\b(?:Mrs?|Ms|Dr|St))[.!?:…]["')]* |["(]|(?<!\p{L})')$/u;
/** These take Predictably and Fizzing, and leave Emily, Beverly and Jared. */
const ADVERB = /(?:[ai]b|ing|ed|ful|ous|ive|ent|al)ly$/;
const PARTICIPLE = /^.{4,}ing$|^.{4,}(?<![fd]r|m)ed$/;
/** Names that are spelt like a function word. */
const LOOKALIKES = wordSet('US IT WHO Don');
/** A first word that goes straight on like this is a verb: "Redo the slides". */
const BEFORE_OBJECT = /^ (?:the|your|my|our|this|these|it) /;
const STEM_LETTERS = 5;

/** With their apostrophes. */
export function wordsIn(text: string): string[] {
  return straightened(text).match(WORD) ?? [];
}

/** Without the ending of a possessive or a contraction. */
export function bare(word: string): string {
  return word.replace(/(?:'(?:s|d|ll|re|ve|m|t))+$|'$/i, '');
}

export function isContentWord(word: string): boolean {
  return /^\p{L}[\p{L}\p{M}']+$/u.test(bare(word)) && !FUNCTION_WORDS.has(bare(word).toLowerCase());
}

export function isNumberOrDate(word: string): boolean {
  return NUMBER_WORDS.has(word.toLowerCase()) || DATE_WORDS.has(word.toLowerCase());
}

export function isParticiple(word: string): boolean {
  return PARTICIPLE.test(word);
}

export function isDialect(word: string): boolean {
  return DIALECT_WORDS.has(word.toLowerCase()) || /in'$|^[dot]'(?!clock)/i.test(word);
}

export function stemOf(word: string): string {
  return bare(word)
    .toLowerCase()
    .replace(/(?<=.{3})(?:ing|ed|es|e|s|ly)$/, '')
    .slice(0, STEM_LETTERS);
}

/** Each once. */
export function stemsIn(text: string): Set<string> {
  return new Set(wordsIn(text).filter(isContentWord).map(stemOf));
}

/** Two versions that differ only in case or punctuation have the same. */
export function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/**
 * Runs of capitalised words. Where a sentence starts, an everyday word is not taken for a name; in
 * a text that shouts, only the words that are not everyday ones are names.
 */
export function namesIn(text: string, isCommon: (word: string) => boolean): string[] {
  const plain = straightened(text);
  return Array.from(plain.matchAll(CAPITALISED)).flatMap(({ 0: run, index }) => {
    const words = wordsIn(run);
    const starts = SENTENCE_START.test(plain.slice(0, index));
    const isPlain = (spelt: string, at: number) => {
      const [word, lower] = [bare(spelt), bare(spelt).toLowerCase()];
      const isShouted = /^\p{Lu}{2,}$/u.test(word);
      if (word === 'I' || (isShouted && isParticiple(lower))) return true;
      if (!isShouted && !(at === 0 && starts)) return false;
      if (FIRST_NAMES.has(lower) || (LOOKALIKES.has(spelt) && !/\p{Lu}{2} \p{Lu}{2}/u.test(run))) return false;
      if (words.length === 1 && BEFORE_OBJECT.test(plain.slice(index + run.length))) return true;
      if (spelt === 'Will') return plain.includes('?');
      return !isContentWord(word) || isCommon(lower) || ADVERB.test(lower);
    };
    const marked = words.map((word, at) => (isPlain(word, at) ? '|' : bare(word)));
    return marked
      .join(' ')
      .split('|')
      .flatMap((name) => name.trim() || []);
  });
}
