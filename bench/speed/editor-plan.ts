// What editor.ts and in-editor.ts, which runs inside the editor, agree on.

export const FILES = { long: 'long.txt', short: 'short.txt' };
export const EDITS_PER_LOOK = 1000;
export const TIMES_FILE = 'times.json';

/** In milliseconds. */
export interface Typing {
  /** From each change to the text until its band has been handed to `setDecorations`. */
  readonly keys: readonly number[];
  readonly longestBlock: number;
}

export interface EditorTimes extends Record<'long' | 'short' | 'paused', readonly Typing[]> {
  readonly activating: number;
  /** Each starts a new scorer process. */
  readonly opening: readonly number[];
  /** In megabytes, at the start and after each `EDITS_PER_LOOK` random edits. */
  readonly memory: readonly { readonly worker: number; readonly host: number }[];
}
