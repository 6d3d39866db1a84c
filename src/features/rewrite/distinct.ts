import { lettersOf, stemsIn } from '../../base/lexicon';

/** Two texts are near-duplicates when this share of their content words is common to both. */
const MAX_SHARED = 0.6;

/** Drops each item that nearly repeats an earlier one. `noveltyOf` gives the part in which they can differ. */
export function distinct<Item>(items: readonly Item[], noveltyOf: (item: Item) => string): Item[] {
  const kept: { item: Item; letters: string; stems: Set<string> }[] = [];
  for (const item of items) {
    const novelty = noveltyOf(item);
    const [letters, stems] = [lettersOf(novelty), stemsIn(novelty)];
    const repeats = kept.some((earlier) => {
      const shared = [...stems].filter((stem) => earlier.stems.has(stem)).length;
      const all = stems.size + earlier.stems.size - shared;
      return letters === earlier.letters || shared > MAX_SHARED * all;
    });
    if (!repeats) kept.push({ item, letters, stems });
  }
  return kept.map(({ item }) => item);
}
