/** A dismissal knows its passage by quotations alone, so no edit elsewhere and no move to another file can lose it. */
import { highest, itemAt, likenessOf, vocabularyOf } from '../../../base';
import type { Dismissal, FeelingChange } from '../../../documents/project/project';
import type { Book } from '../book';
import type { Finding } from '../types';

const MAX_QUOTES = 8;
const QUOTE_WORDS = 10;
/** A shorter passage takes in its neighbours, so that it is still known when it has been rewritten. */
const MIN_SENTENCES = 5;
/** A sentence is still the quoted one after a word or three have changed. */
const MIN_LIKENESS = 0.7;
/** One alone may be a stock phrase. */
const MIN_FOUND = 2;

/** What to keep so that a finding does not come again. One about a character is about them wherever it points. */
export function dismissalOf(book: Book, finding: Finding): Dismissal {
  const { kind, character, emotion, change } = finding;
  if (character !== undefined) return { kind, character, emotion, quotes: [] };
  const openings = openingsAround(book, finding);
  const parts = Math.min(MAX_QUOTES, openings.length);
  const edge = (part: number) => Math.floor((part * openings.length) / parts);
  const quotes = Array.from({ length: parts }, (_, part) =>
    highest(openings.slice(edge(part), edge(part + 1)), 1, ({ length }) => length),
  );
  return { kind, emotion, change, quotes: [...new Set(quotes.flat())] };
}

/** Those of some dismissals that are of this finding. */
export function dismissalsOf(book: Book, finding: Finding, dismissals: readonly Dismissal[]): Dismissal[] {
  const alike = dismissals.filter(
    ({ kind, emotion, change }) =>
      kind === finding.kind && emotion === finding.emotion && isSameChange(change, finding.change),
  );
  if (alike.length === 0) return [];
  if (finding.character !== undefined) {
    const names = [
      finding.character,
      ...(book.characters.find(({ name }) => name === finding.character)?.aliases ?? []),
    ];
    return alike.filter(({ character }) => character !== undefined && names.includes(character));
  }
  const present = openingsAround(book, finding).map(vocabularyOf);
  const isPresent = (quote: Set<string>) => present.some((words) => likenessOf(quote, words) >= MIN_LIKENESS);
  return alike.filter(({ quotes }) => {
    const found = quotes.map(vocabularyOf).filter(isPresent).length;
    return found > 0 && (found >= MIN_FOUND || quotes.length <= MIN_FOUND);
  });
}

/** Which feelings are listed depends on those that are drawn, so one in common is enough if none has turned round. */
function isSameChange(one?: FeelingChange, other?: FeelingChange): boolean {
  if (!one || !other) return one === other;
  const share = (some: readonly string[], others: readonly string[]) => some.some((each) => others.includes(each));
  const isTurned = share(one.rose, other.fell) || share(one.fell, other.rose);
  return one.from === other.from && !isTurned && (share(one.rose, other.rose) || share(one.fell, other.fell));
}

/** The first words of each sentence of a passage, and of a short one's neighbours in its scene. */
function openingsAround({ sentences }: Book, { first, count }: Finding): string[] {
  const margin = Math.max(0, Math.ceil((MIN_SENTENCES - count) / 2));
  const [from, to] = [itemAt(sentences, first).scene, itemAt(sentences, first + count - 1).scene];
  return sentences
    .slice(Math.max(0, first - margin), first + count + margin)
    .filter(({ scene, skipped }) => scene >= from && scene <= to && skipped !== 'switched off')
    .map(({ text }) => text.split(' ', QUOTE_WORDS).join(' '));
}
