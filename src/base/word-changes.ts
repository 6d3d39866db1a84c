import { diffArrays } from 'diff';
import { sumOf } from './lists';
import type { Span } from './span';
import { wordsOf } from './words';

/** Words and marks of one text that give way to some of another. Either span may be empty. */
export interface WordChange {
  readonly removed: Span;
  readonly added: Span;
}

/** `keyOf` says which words count as the same. */
export function wordChanges(from: string, to: string, keyOf = (word: string) => word): WordChange[] {
  const [old, fresh] = [wordsOf(from), wordsOf(to)];
  const keys = (text: string, words: Span[]) => words.map(({ start, end }) => keyOf(text.slice(start, end)));
  const spanOf = (words: Span[], { start, end }: Span): Span => {
    const from = words[start]?.start ?? words.at(-1)?.end ?? 0;
    return { start: from, end: end > start ? (words[end - 1]?.end ?? from) : from };
  };
  const changes: WordChange[] = [];
  let [left, right] = [0, 0];
  for (const { added, removed, count } of diffArrays(keys(from, old), keys(to, fresh))) {
    const [leftEnd, rightEnd] = [left + (added ? 0 : count), right + (removed ? 0 : count)];
    if (added || removed) {
      const last = changes.at(-1);
      const begun = last?.removed.end === left && last.added.end === right ? changes.pop() : undefined;
      changes.push({
        removed: { start: begun?.removed.start ?? left, end: leftEnd },
        added: { start: begun?.added.start ?? right, end: rightEnd },
      });
    }
    [left, right] = [leftEnd, rightEnd];
  }
  return changes.map(({ removed, added }) => ({ removed: spanOf(old, removed), added: spanOf(fresh, added) }));
}

/** A word that replaces another counts once. Marks and capitals do not count. */
export function changedWordCount(from: string, to: string): number {
  const countIn = (text: string, { start, end }: Span) =>
    text.slice(start, end).match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*/gu)?.length ?? 0;
  return sumOf(
    wordChanges(from, to, (word) => word.toLowerCase()),
    ({ removed, added }) => Math.max(countIn(from, removed), countIn(to, added)),
  );
}
