import type { Emotion } from './emotions';
import type { Quantiles } from './quantiles';

/** What the reader expects of a sentence's final score once it has read up to and including `word`. */
export interface Step {
  readonly word: string;
  readonly quantiles: Quantiles;
}

/** One emotion along one sentence. */
export interface Trajectory {
  readonly emotion: Emotion;
  readonly steps: readonly Step[];
  /** The score of the text as it stands. A finished sentence's chart closes on it; an unfinished one stays open. */
  readonly score: number;
  readonly finished: boolean;
}
