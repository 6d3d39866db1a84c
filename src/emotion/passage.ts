import type { Sentence } from '../base';

/** A text to score, after the sentences that a reader has just read, the oldest first. */
export interface Passage {
  readonly context: readonly string[];
  readonly text: string;
}

export type SentenceInContext = Sentence & Passage;

/** `auto` reads a sentence after those before it, and `off` reads each alone. */
export const CONTEXT_MODES = ['auto', 'off'] as const;

export type ContextMode = (typeof CONTEXT_MODES)[number];

/** As many as the scorer was trained with. An edit can change the scores of this many sentences after it. */
export const CONTEXT_SENTENCES = 8;

/** How many sentences are looked through for them, since some are left out. */
const LOOK_BACK = 64;

export function alone(text: string): Passage {
  return { context: [], text };
}

/** The same for two passages only if they get the same scores. */
export function keyOf({ context, text }: Passage): string {
  return JSON.stringify([context, text]);
}

/**
 * `earlier` runs backward from the sentence. Context ends at a scene break, a heading or a cell's edge. It leaves out what
 * is not scored, and a mail's own words and those that it quotes are no context for each other.
 */
export function inContext<Own extends Sentence>(sentence: Own, earlier: Iterable<Sentence>): Own & Passage {
  const context: string[] = [];
  let seen = 0;
  for (const { scene, kind, cell, skipped, quoted, text } of sentence.skipped ? [] : earlier) {
    if (scene !== sentence.scene || cell !== sentence.cell || kind === 'heading' || sentence.kind === 'heading') break;
    if (!skipped && quoted === sentence.quoted) context.unshift(text);
    if (context.length === CONTEXT_SENTENCES || ++seen === LOOK_BACK) break;
  }
  return { ...sentence, context };
}

/** For the sentences of one file or row, in order. */
export function* withContext<Own extends Sentence>(sentences: Iterable<Own>): Generator<Own & Passage> {
  const recent: Sentence[] = [];
  for (const sentence of sentences) {
    yield inContext(sentence, recent);
    if (recent.unshift(sentence) > LOOK_BACK) recent.pop();
  }
}
