// What editor.ts and in-editor.ts, which runs inside the editor, agree on.

/** No build takes `other` for prose. */
export const FILES = { long: 'long.txt', short: 'short.txt', other: 'other.ini' };
export const TIMES_FILE = 'times.json';
/** The environment variable that holds a `Plan` as JSON. */
export const PLAN = 'UNDERTONE_BENCH_PLAN';

/** The last two are typed in the long file. */
export type Turn = 'long' | 'short' | 'paused' | 'downloading';

/** What one window does after it has opened the long file. */
export interface Plan {
  readonly turns: readonly Turn[];
  /** Where a download goes. */
  readonly emptyStore: string;
}

/** In milliseconds. */
export interface Typing {
  /** From each change to the text until a band that has it is handed to `setDecorations`. */
  readonly keys: readonly number[];
  readonly longestBlock: number;
}

/** In milliseconds. */
export interface WindowTimes extends Partial<Record<Turn, Typing>> {
  readonly activating: number;
  /** From the command that opens the long file. */
  readonly opening: { readonly text: number; readonly band: number };
}
