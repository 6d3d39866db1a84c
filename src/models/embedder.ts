/** Gives each text a vector of length 1. Texts about the same thing have vectors that are close. */
export interface Embedder {
  /** A text's vector does not depend on the others. */
  embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]>;
}

export const EMBEDDING_WIDTH = 384;
