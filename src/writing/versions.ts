import type { Scores } from '../core/emotions';
import { highest, itemAt, sum } from '../core/lists';
import type { Aim } from '../core/rewriting';
import type { Edit } from './edits';
import { lettersOf, stemsIn } from './lexicon';
import { logProbabilityOf } from './likely-tokens';
import { moveOf, pullOf, scoreAll } from './movement';
import { objectionTo } from './objections';
import type { Original } from './original';
import { tokensOf } from './pieces';
import type { Sampler } from './tail-sampling';

/** A rewrite of one sentence that has passed the checks, and that both models have read. */
export interface Version {
  readonly text: string;
  readonly scores: Scores;
  /** The asked way, in the units of `heightOf`. */
  readonly move: number;
  /** Of the whole, to the writer. */
  readonly logProbability: number;
  /** The original's content words that it lacks. */
  readonly lost: number;
  readonly lps?: number[];
  readonly stage?: string;
  readonly t?: number;
}

const E = (n: string, d: number) => Number(process.env[n] ?? d);
const MOST_SCORED = E('READ', 24);
const MOST_VERIFIED = E('VER', 5);

export function worthOf(
  { move, logProbability, lost }: Version,
  { removing }: Original,
  { alpha }: Pick<Aim, 'alpha'>,
): number {
  return pullOf(alpha) * move + E('FLU', 0.02) * logProbability - (removing ? E('LOSTR', 0.0) : E('LOST', 0.08)) * lost;
}

/** Sifts drafts by ever dearer means: the checks, then the reader, then the writer reading them whole. */
export class Sieve {
  private readonly seen = new Set<string>();

  constructor(
    private readonly sampler: Sampler,
    private readonly original: Original,
    private readonly aim: Aim,
    private readonly fits: (text: string) => boolean,
    private readonly signal?: AbortSignal,
  ) {}

  async sift(drafts: readonly Edit[], most = MOST_VERIFIED): Promise<Version[]> {
    const { original, aim, seen } = this;
    const { draft, reader, vocabulary } = this.sampler;
    const stems = [...stemsIn(original.text)];
    const allowed = highest(drafts, Infinity, ({ logProbability }) => logProbability)
      .filter(
        ({ text }) =>
          !seen.has(lettersOf(text)) && !objectionTo(original, text) && this.fits(text) && seen.add(lettersOf(text)),
      )
      .map((each) => {
        const present = stemsIn(each.text);
        return { ...each, scores: original.scores, move: 0, lost: stems.filter((stem) => !present.has(stem)).length };
      });
    const worth = (version: Version) => worthOf(version, original, aim);
    const likely = highest(allowed, MOST_SCORED, worth);
    const scores = await scoreAll(
      reader,
      likely.map(({ text }) => text),
      aim,
      this.signal,
    );
    const scored = likely.map((each, index) => {
      const own = itemAt(scores, index);
      return { ...each, scores: own, move: moveOf(original.scores, own, aim) };
    });
    const finalists = highest(scored, most, worth).map((each) => ({ each, tokens: tokensOf(each.text, vocabulary) }));
    const read = await draft.read(finalists.map(({ tokens }) => tokens.slice(0, -1)));
    return finalists.map(({ each, tokens }, index) => {
      const lps = tokens.map((token, at) => logProbabilityOf(token, read[index]?.[at]));
      return { ...each, lps, logProbability: sum(lps) };
    });
  }
}
