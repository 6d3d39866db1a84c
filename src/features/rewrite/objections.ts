import { straightened } from '../../base';
import { commits } from '../../base/commitments';
import { stemsIn } from '../../base/lexicon';
import type { Scores } from '../../emotion';
import type { Check } from './checks';
import {
  addsNo,
  addsNoOffer,
  keepsConditions,
  keepsHedges,
  keepsNegation,
  keepsNegationCount,
  keepsRelations,
  keepsSense,
  keepsStance,
} from './claims';
import { keepsNames, keepsNumbers, keepsQuotations, keepsUnits, literally, namesAnother, numbersIn } from './facts';
import type { Original } from './original';
import { SHOWING_CHECKS } from './showing-checks';
import { faultOf, hasStockPhrase } from './taste';
import type { Direction } from './types';
import { keepsCast, keepsOwnWords, keepsPersons, keepsTense } from './voice';

/** The least share of the original's content words that a rewrite must keep. */
const MIN_KEPT = { adding: 0.3, removing: 0.1 };

/** A valence beyond this is a feeling of its own. */
const PLAIN_VALENCE = 0.35;

/** By what a rewrite that fails the check has changed. Such a rewrite is never offered. */
const CHECKS: Record<string, Check> = {
  'a number, date or amount': literally(keepsNumbers),
  'a unit': literally(keepsUnits),
  'a name': literally(keepsNames),
  'a quotation mark or bracket': keepsQuotations,
  'a negation': keepsNegation,
  'a reversal': keepsSense,
  'a complaint into praise': keepsStance,
  'a word of time or place': keepsRelations,
  'a hedge': keepsHedges,
  'a condition': keepsConditions,
  'a promise': (original, rewrite) => addsNo('promise')(original, rewrite) && addsNoOffer(original, rewrite),
  'an admission': addsNo('admission'),
  'a person': keepsPersons,
  'the tense': (original, rewrite) => original.removing || keepsTense(original, rewrite),
  'a dialect or invented word': (original, rewrite) => original.removing || keepsOwnWords(original, rewrite),
  'too many words': ({ text, removing }, rewrite) => {
    const [wanted, present] = [[...stemsIn(text)], stemsIn(rewrite)];
    const kept = wanted.filter((stem) => present.has(stem));
    return kept.length >= Math.round(MIN_KEPT[removing ? 'removing' : 'adding'] * wanted.length);
  },
};

/** Good rewrites fail these too often for them to be refused, so each only counts against a version. */
const DOUBTS: readonly Check[] = [
  keepsNegationCount,
  keepsCast,
  keepsTense,
  keepsOwnWords,
  addsNo('certainty'),
  ({ text, removing }, rewrite) => removing || text.includes('?') === rewrite.includes('?'),
];

/** Why a rewrite is not offered, if there is a reason. */
export function objectionTo(original: Original, rewrite: string): string | undefined {
  const text = straightened(rewrite);
  const checks = Object.entries(original.showing ? { ...CHECKS, ...SHOWING_CHECKS } : CHECKS);
  return faultOf(original.text, text) ?? checks.find(([, passes]) => !passes(original, text))?.[0];
}

export function doubtsAbout(original: Original, rewrite: string): number {
  return DOUBTS.filter((passes) => !passes(original, rewrite)).length;
}

/** Whether a rewrite that was to lessen a feeling has the opposite one, as when a complaint turns into praise. */
export function swapsFeeling(
  { scores: { valence: from = 0 } }: Original,
  { valence: to = 0 }: Scores,
  { emotion, tail }: Direction,
): boolean {
  return (
    emotion !== 'valence' && tail === 'lower' && from * to < 0 && Math.min(Math.abs(from), Math.abs(to)) > PLAIN_VALENCE
  );
}

/** The same for an ending. It may take up a name or a number from the prose before its opening. */
export function objectionToEnding(
  { before, opening, isCommon }: { before: string; opening: string; isCommon: Original['isCommon'] },
  ending: string,
): string | undefined {
  const [text, given] = [straightened(opening + ending), straightened(`${before} ${opening}`)];
  const known = new Set(numbersIn(given).map(({ number }) => number));
  if (hasStockPhrase(text, opening)) return 'a stock phrase';
  if (namesAnother(text, given, isCommon)) return 'a name';
  if (numbersIn(ending).some(({ number }) => !known.has(number))) return 'a number, date or amount';
  if (commits('promise', text, opening)) return 'a promise';
  return commits('admission', text, opening) ? 'an admission' : undefined;
}
