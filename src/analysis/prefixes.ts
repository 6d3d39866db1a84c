import type { Reading } from '../core/language-models';
import type { Sentence } from '../core/sentence';
import { wordSpans } from '../text/prose';
import { quantilesAt } from './trajectories';

/** For each word or mark, where it ends in the source and every emotion's quantiles after it. */
export function prefixesOf({ sentence, reading }: { sentence: Sentence; reading?: Reading }) {
  if (!reading) return [];
  return wordSpans(sentence).map(({ end }, word) => ({
    end,
    quantiles: Object.fromEntries(
      Object.entries(reading).map(([emotion, values]) => [emotion, quantilesAt(values, word)]),
    ),
  }));
}
