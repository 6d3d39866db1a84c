import { groupBy, quantilesOf } from '../../../src/base/lists';
import { DEFAULT_EMOTIONS } from '../../../src/emotion/emotions';
import { LEVELS, medianOf, type Quantiles } from '../../../src/emotion/quantiles';
import type { SourcedPassage } from '../../data/corpora';
import type { BandsOf, DefaultEmotion } from '../cached-reader';
import { columnSums } from '../metrics/column-sums';
import { TALLY_LENGTH, tallyOf, type Forecast, type Tally } from '../metrics/coverage';

/** One emotion's band at a word that is not its sentence's last. */
export interface Prefix extends Forecast {
  readonly emotion: DefaultEmotion;
  readonly source: string;
  readonly sentence: number;
  /** How far through the sentence's unfinished prefixes, in 0..1 without its ends. */
  readonly progress: number;
}

/** For each default emotion, a tally of the scorer's bands and then one of the constant quantiles. */
export type Tallies = Float64Array;

export type Constants = ReadonlyMap<DefaultEmotion, Quantiles>;

export function unfinishedPrefixes(sentences: readonly SourcedPassage[], bandsOf: BandsOf): Prefix[] {
  return sentences.flatMap(({ source, ...passage }, sentence) =>
    DEFAULT_EMOTIONS.flatMap((emotion) => {
      const { score: outcome, prefixes } = bandsOf(passage, emotion);
      return prefixes.slice(0, -1).map((quantiles, word, open) => {
        return { emotion, source, sentence, quantiles, outcome, progress: (word + 0.5) / open.length };
      });
    }),
  );
}

/** The constant quantiles with the least pinball loss on these very prefixes. */
export function bestConstants(prefixes: readonly Prefix[]): Constants {
  return quantilesByEmotion(prefixes, ({ outcome }) => outcome, LEVELS);
}

/** Says in which third of its emotion's medians a prefix's median lies, from 0. */
export function tercileOf(prefixes: readonly Prefix[]): (prefix: Prefix) => number {
  const cuts = quantilesByEmotion(prefixes, ({ quantiles }) => medianOf(quantiles), [1 / 3, 2 / 3]);
  return ({ emotion, quantiles }) => (cuts.get(emotion) ?? []).filter((cut) => medianOf(quantiles) > cut).length;
}

export function talliesOf(prefixes: readonly Prefix[], constants: Constants): Tallies {
  const groups = groupBy(prefixes, ({ emotion }) => emotion);
  const tallies = new Float64Array(2 * DEFAULT_EMOTIONS.length * TALLY_LENGTH);
  for (const emotion of DEFAULT_EMOTIONS) {
    const [own, quantiles] = [groups.get(emotion) ?? [], constants.get(emotion) ?? []];
    partOf(tallies, emotion, 'scorer').set(tallyOf(own));
    partOf(tallies, emotion, 'constants').set(tallyOf(own.map(({ outcome }) => ({ quantiles, outcome }))));
  }
  return tallies;
}

export function partOf(tallies: Tallies, emotion: DefaultEmotion, model: 'scorer' | 'constants'): Tally {
  const start = (2 * DEFAULT_EMOTIONS.indexOf(emotion) + Number(model === 'constants')) * TALLY_LENGTH;
  return tallies.subarray(start, start + TALLY_LENGTH);
}

/** The tallies of each source or sentence, which are what an interval resamples, and their total. */
export function talliesBy(unit: 'source' | 'sentence', prefixes: readonly Prefix[], constants: Constants) {
  const units = Array.from(groupBy(prefixes, (prefix) => prefix[unit]).values(), (own) => talliesOf(own, constants));
  return { units, total: columnSums(units) };
}

function quantilesByEmotion(
  prefixes: readonly Prefix[],
  valueOf: (prefix: Prefix) => number,
  levels: readonly number[],
): Constants {
  const groups = groupBy(prefixes, ({ emotion }) => emotion);
  return new Map(Array.from(groups, ([emotion, own]) => [emotion, quantilesOf(own.map(valueOf), levels)]));
}
