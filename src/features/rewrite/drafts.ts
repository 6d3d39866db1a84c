import type { Original } from './original';
import type { Neighbours, Refinement, SteeringTarget } from './types';

/** What a source of versions is asked for one sentence. */
export interface Brief {
  readonly original: Original;
  /** The sentence with its inline code, which `original.text` lacks. */
  readonly shown: string;
  readonly neighbours: Neighbours;
  readonly target: SteeringTarget;
  /** The beginning that has to stay. */
  readonly opening: string;
  readonly refining?: { readonly text: string; readonly way: Refinement };
  readonly signal?: AbortSignal;
}

/** A version as its source wrote it, not yet checked. */
export interface Draft {
  readonly text: string;
  /** How unlikely a local writer found it, in nats. */
  readonly surprise?: number;
  /** Its place in a language model's list, from 0. */
  readonly place?: number;
}

/** Yields drafts as they are ready. */
export type Drafter = (brief: Brief) => AsyncIterable<readonly Draft[]>;
