/** What the converter and the runtime agree on. */

export const GRAPH_FILE = 'model.onnx';
export const WEIGHTS_FILE = 'weights.bin';
export const EMBEDDINGS_FILE = 'embeddings.bin';

/** Raise one when the converter's output changes: stored graphs are then made again. */
export const GRAPH_VERSIONS = { scorer: 3, generator: 3 } as const;

/** How a graph's folder in the store begins. */
export const GRAPH_PREFIXES = { scorer: 'reader', generator: 'writer' } as const;

/** Raise it when a change to the scorer's graph moves a score, if only in the last bit: cached scores then lapse. */
export const ARITHMETIC_VERSION = 2;

/** Of how a sentence becomes tokens, and those become the features and the carry that the heads see. Heads record it. */
export const FEATURE_VERSION = 2;

/** The most tokens that the scorer attends over. A longer sentence is read in windows. */
export const SCORER_WINDOW = 256;

export const GENERATOR_CONTEXT = 2048;

/** Every text is read after this token. */
export const START_TOKEN = 0;

/** fp32 exists to measure int8 against. */
export type Precision = 'int8' | 'fp32';

/** Of the numbers in the scorer's table of embeddings. */
export const EMBEDDING_TYPES = { int8: Int8Array, fp32: Int16Array };

/** The shape of a Llama-style backbone, or of its first layers. */
export interface Architecture {
  readonly layers: number;
  readonly width: number;
  readonly heads: number;
  readonly keyHeads: number;
  readonly headSize: number;
  readonly epsilon: number;
  readonly ropeBase: number;
}
