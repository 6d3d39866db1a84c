import { wordChanges } from '../../base/word-changes';
import type { Original } from './original';

/** Whether a rewrite, with straight quotation marks, is true to its original in one respect. */
export type Check = (original: Original, rewrite: string) => boolean;

/** Each stretch that differs, as it was and as it is, with the text that follows both. */
export function swapsIn(text: string, rewrite: string): { from: string; to: string; rest: string }[] {
  return wordChanges(text, rewrite).map(({ removed, added }) => ({
    from: text.slice(removed.start, removed.end),
    to: rewrite.slice(added.start, added.end),
    rest: text.slice(removed.end),
  }));
}
