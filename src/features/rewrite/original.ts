import { straightened } from '../../base';
import { isContentWord, stemOf, wordsIn } from '../../base/lexicon';
import { toldWords, type Scorer, type Scores } from '../../emotion';
import type { Vocabulary } from '../../models/generator';
import { commonWords } from './common-words';
import { scoreAll } from './movement';
import type { Direction, Neighbours } from './types';

/** The scorer's vocabulary serves as the dictionary. */
export type WordedScorer = Scorer & { readonly vocabulary: Vocabulary };

/** A sentence, and what its rewrites are held to. */
export interface Original {
  /** With straight quotation marks. */
  readonly text: string;
  readonly scores: Scores;
  readonly neighbours: string;
  /** What the scorer reads it and its versions after. */
  readonly context: readonly string[];
  /** A feeling is being taken out, so whole remarks may go. */
  readonly removing: boolean;
  /** The feeling that it names is to be shown instead. */
  readonly showing: boolean;
  /** Whether a word in lower case is an everyday one. */
  readonly isCommon: (word: string) => boolean;
  /** Rare and invented words, in lower case, which have to stay. */
  readonly rare: ReadonlySet<string>;
  /** The stems of the words that carry the feeling that is being taken out. */
  readonly charged: ReadonlySet<string>;
  /** Words of promise or admission that a rewrite may bring in, since they bind nobody or are what was asked for. */
  readonly allowed: string;
}

/** Beyond this a sentence has a valence of its own, which has to go before the opposite can come. */
const CLEAR_VALENCE = 0.3;

/** A word that is this far from neutral on its own is the feeling, and not a fact. */
const CHARGED_WORD = 0.25;

/** A rare adjective or verb may give way to a sharper one. Temper is full of rare words, so there only a thing's name stays. */
const THING = /\b(?:the|an?|my|y?our|his|her|their) (?=(\p{L}+)(?: (\p{L}+))?)/gu;
const ADJECTIVE = /(?:ing|ed|ive|ous|ic|ish|ful|less|ble|al|y)$/;

const SPEECH_TAG = /^(?=.*["']).*\b(?:said|told|asked|replied|answered)\b/;
const TAG_VERBS = 'vowed swore promised assured confessed admitted';
const APOLOGIES = ['remorse', 'embarrassment'];

export async function originalOf(
  scorer: WordedScorer,
  given: string,
  { before = '', after = '', context = [] }: Neighbours,
  direction: Direction,
): Promise<Original> {
  const text = straightened(given);
  const isCommon = commonWords(scorer.vocabulary);
  const showing = direction.shows ?? false;
  const named = showing ? toldWords(text).flatMap((words) => wordsIn(words.toLowerCase())) : [];
  const uncommon = wordsIn(text.toLowerCase()).filter((word) => !isCommon(word) && !named.includes(word));
  const [scores = {}] = await scoreAll(scorer, [text], context, direction);
  const against = (direction.tail === 'upper' ? -1 : 1) * (scores.valence ?? 0);
  const removing = direction.emotion === 'valence' ? against > CLEAR_VALENCE : direction.tail === 'lower';
  const words = removing ? [...new Set(wordsIn(text.toLowerCase()).filter(isContentWord))] : [];
  const alone = await scoreAll(scorer, words, [], direction);
  const charged = new Set(words.filter((_, at) => Math.abs(alone[at]?.valence ?? 0) > CHARGED_WORD));
  const things = new Set(Array.from(text.toLowerCase().matchAll(THING), ([, ...words]) => words).flat());
  const stays = (word: string) => !charged.has(word) && !ADJECTIVE.test(word) && (!removing || things.has(word));
  const apologises = !removing && APOLOGIES.includes(direction.emotion);
  return {
    text,
    scores,
    neighbours: `${before} ${after}`,
    context,
    removing,
    showing,
    isCommon: (word) => isCommon(word) || charged.has(word) || named.includes(word),
    rare: new Set(uncommon.filter(stays)),
    charged: new Set([...charged].map(stemOf)),
    allowed: `${SPEECH_TAG.test(text) ? TAG_VERBS : ''} ${showing ? 'swore' : ''} ${apologises ? "I'm sorry, I confess, I apologise" : ''}`,
  };
}
