import { highest, itemAt, sum } from '../../base';
import { lettersOf, stemsIn } from '../../base/lexicon';
import type { Scores } from '../../emotion';
import { logProbabilityOf } from '../../models/decoding/likely-tokens';
import type { Edit } from './edits';
import { moveOf, pullOf, scoreAll } from './movement';
import { objectionTo } from './objections';
import type { Original } from './original';
import { tokensOf } from './pieces';
import type { Sampler } from './tail-sampling';
import type { SteeringTarget } from './types';

/** A rewrite of one sentence that has passed the checks, and that both models have read. */
export interface Version {
  readonly text: string;
  readonly scores: Scores;
  /** The asked way, in the units of `heightOf`. */
  readonly move: number;
  /** Of the whole, to the generator. */
  readonly logProbability: number;
  /** The original's content words that it lacks, but for those that were the feeling, and those that are new. */
  readonly lost: number;
  readonly added: number;
}

const MAX_SCORED = 24;
const MAX_VERIFIED = 5;

/**
 * In the units of `heightOf`: the most that movement can be worth, and the cost of a nat, a lost word and a new one.
 * Left to itself a generator piles up adjectives when it adds a feeling, and keeps close to the original when it removes one.
 */
const WEIGHTS = {
  adding: { ceiling: 0.45, nat: 0.02, lost: 0.08, added: 0.03 },
  removing: { ceiling: 1, nat: 0.008, lost: 0.04, added: 0 },
};

export function worthOf(
  { move, logProbability, lost, added }: Version,
  { removing }: Original,
  { alpha }: Pick<SteeringTarget, 'alpha'>,
): number {
  const weights = WEIGHTS[removing ? 'removing' : 'adding'];
  const gain = move > 0 ? -weights.ceiling * Math.expm1(-move / weights.ceiling) : move;
  return pullOf(alpha) * gain + weights.nat * logProbability - weights.lost * lost - weights.added * added;
}

/** Sifts drafts by ever dearer means: the checks, then the scorer, then the generator reading them whole. */
export class CandidateFilter {
  private readonly seen = new Set<string>();

  constructor(
    private readonly sampler: Sampler,
    private readonly original: Original,
    private readonly target: SteeringTarget,
    private readonly fits: (text: string) => boolean,
    private readonly signal?: AbortSignal,
  ) {}

  async sift(drafts: readonly Edit[], most = MAX_VERIFIED): Promise<Version[]> {
    const { original, target, seen } = this;
    const { session, scorer, vocabulary } = this.sampler;
    const stems = [...stemsIn(original.text)];
    const allowed = highest(drafts, Infinity, ({ logProbability }) => logProbability)
      .filter(
        ({ text }) =>
          !seen.has(lettersOf(text)) && !objectionTo(original, text) && this.fits(text) && seen.add(lettersOf(text)),
      )
      .map(({ text, logProbability }) => {
        const present = stemsIn(text);
        const lost = stems.filter((stem) => !present.has(stem) && !original.charged.has(stem)).length;
        const added = [...present].filter((stem) => !stems.includes(stem)).length;
        return { text, logProbability, scores: original.scores, move: 0, lost, added };
      });
    const worth = (version: Version) => worthOf(version, original, target);
    const likely = highest(allowed, MAX_SCORED, worth);
    const scores = await scoreAll(
      scorer,
      likely.map(({ text }) => text),
      original.context,
      target,
      this.signal,
    );
    const scored = likely.map((each, index) => {
      const own = itemAt(scores, index);
      return { ...each, scores: own, move: moveOf(original.scores, own, target) };
    });
    const finalists = highest(scored, most, worth).map((each) => ({ each, tokens: tokensOf(each.text, vocabulary) }));
    const read = await session.read(finalists.map(({ tokens }) => tokens.slice(0, -1)));
    return finalists.map(({ each, tokens }, index) => {
      const lps = tokens.map((token, at) => logProbabilityOf(token, read[index]?.[at]));
      return { ...each, logProbability: sum(lps) };
    });
  }
}
