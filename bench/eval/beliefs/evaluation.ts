import type { BeliefProbes } from '../../../src/features/beliefs/probe-files';
import type { Engine } from '../../../src/models/engine';
import type { Evaluation } from '../evaluation';
import type { CachedInspector } from './cached-inspector';

export interface BeliefEvaluation extends Pick<Evaluation, 'data' | 'split' | 'share'> {
  readonly engine: Engine;
  /** From the smallest. */
  readonly writers: readonly { readonly inspector: CachedInspector; readonly probes: BeliefProbes }[];
  /** The folder that the card is written to. */
  readonly output: string;
}
