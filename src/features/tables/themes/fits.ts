import { LRUCache } from 'lru-cache';
import { itemAt } from '../../../base';
import { bare, isContentWord, wordsIn } from '../../../base/lexicon';
import type { Profile, TopicSpace } from './topic-space';
import { dot, nearness } from './vectors';

/** A clause that fits a theme less than this is not about it. This and the weights were chosen on CEBaB's training split. */
export const MIN_FIT = 0.32;
/** One that fits this well is plainly about it. */
export const CLEAR_FIT = 0.42;
/** A clause can have several themes, but none that fits this much less than its best. */
export const MAX_SHORTFALL = 0.15;
const WEIGHTS = { centre: 0.375, phrase: 0.375, word: 0.25 };
const REMEMBERED_WORDS = 30_000;

function contentWordsOf(text: string): string[] {
  return wordsIn(text.toLowerCase()).filter(isContentWord).map(bare);
}

/** Says how well clauses fit each of some profiles: as wholes, and by their most telling word. */
export class Fitter {
  private readonly words = new LRUCache<string, number[]>({ max: REMEMBERED_WORDS });

  constructor(
    private readonly space: TopicSpace,
    private readonly profiles: readonly Profile[],
  ) {}

  async fitsOf(clauses: readonly string[], signal?: AbortSignal): Promise<{ vector: Float32Array; fits: number[] }[]> {
    const words = clauses.map(contentWordsOf);
    const known = new Map(words.flat().map((word) => [word, this.words.get(word)]));
    const unknown = [...known].flatMap(([word, fits]) => (fits ? [] : [word]));
    (await this.space.vectorsOf(unknown, signal)).forEach((vector, at) => {
      const fits = this.profiles.map(({ phrases }) => nearness(vector, phrases));
      known.set(itemAt(unknown, at), fits);
      this.words.set(itemAt(unknown, at), fits);
    });
    return (await this.space.vectorsOf(clauses, signal)).map((vector, at) => {
      const byWord = itemAt(words, at).map((word) => known.get(word) ?? []);
      const fits = this.profiles.map(
        ({ centre, phrases }, index) =>
          WEIGHTS.centre * dot(vector, centre) +
          WEIGHTS.phrase * nearness(vector, phrases) +
          WEIGHTS.word * Math.max(0, ...byWord.map((each) => itemAt(each, index))),
      );
      return { vector, fits };
    });
  }
}
