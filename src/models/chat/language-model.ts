import type { Job } from '../../base';

export interface Prompt {
  readonly text: string;
  /** In UTF-16 units. A reply is cut at the last line that ends within it. */
  readonly longestReply: number;
  /** Not every source takes one. */
  readonly seed: number;
}

/** A model that the user chose, which is not one of Undertone's own. */
export interface LanguageModel {
  /** The model and where it runs, as the user reads it. */
  readonly name: string;
  /** Who gets the text, if it may leave this machine. */
  readonly recipient?: string;
  /** Without any thinking that came before it. */
  reply(prompt: Prompt, job: Job): Promise<string>;
}

export type Replier = Pick<LanguageModel, 'reply'>;
