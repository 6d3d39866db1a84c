import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Tokenizer as WordPiece } from '@huggingface/tokenizers';
import { groupBy, straightened } from '../../base';
import { EMBEDDING_WIDTH as WIDTH, type Embedder } from '../embedder';
import { rowOf, type Session } from './session';

/** The model was trained on texts of up to this many tokens. */
const MAX_TOKENS = 128;
const BATCH_TOKENS = 384;

export class OnnxEmbedder implements Embedder {
  private readonly tokenizer: WordPiece;

  constructor(
    folder: string,
    private readonly session: Session,
    /** A row for each token of the vocabulary. */
    private readonly words: Float32Array,
  ) {
    this.tokenizer = new WordPiece(JSON.parse(readFileSync(join(folder, 'tokenizer.json'), 'utf8')) as object, {});
  }

  /** Texts of one length run together, so none is padded. */
  async embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]> {
    const vectors = new Array<Float32Array>(texts.length);
    const items = texts.map((text, index) => ({ index, tokens: this.tokensOf(text) }));
    for (const [length, alike] of groupBy(items, ({ tokens }) => tokens.length)) {
      const positions = { data: Int32Array.from({ length }, (_, at) => at), dims: [length] };
      while (alike.length > 0) {
        // A run blocks the process, so a cancellation can only arrive between two of them.
        await setImmediate();
        signal?.throwIfAborted();
        const batch = alike.splice(-Math.floor(BATCH_TOKENS / length));
        const data = new Float32Array(batch.length * length * WIDTH);
        batch
          .flatMap(({ tokens }) => tokens)
          .forEach((token, at) => data.set(this.words.subarray(token * WIDTH, (token + 1) * WIDTH), at * WIDTH));
        const words = { data, dims: [batch.length, length, WIDTH] };
        const { vectors: own } = await this.session.run({ words, positions }, ['vectors']);
        batch.forEach(({ index }, row) => (vectors[index] = rowOf(own, row).slice()));
      }
    }
    return vectors;
  }

  close(): Promise<void> {
    return this.session.close();
  }

  /** A text that is too long keeps its closing token. */
  private tokensOf(text: string): number[] {
    const { ids } = this.tokenizer.encode(straightened(text));
    return ids.toSpliced(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
  }
}
