import type { Sentence } from '../../base';
import { wordSpans } from '../../documents/prose/prose';
import { quantilesAt, type Reading } from '../../emotion';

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
