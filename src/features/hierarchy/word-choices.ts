import { highest } from '../../base';
import { aboutWord, EMOTION_WORDS } from '../../emotion';
import { SHAVERS_TREE, type Branch } from './tree';
import type { WordChoices } from './types';
import { likeliestWord, type Chances } from './word-chances';

const MAX_OF_A_KIND = 6;

/**
 * Other words for the feeling that the generator names: those below and above it, in the generator's tree or in Shaver's, and
 * the rest of its family. Each kind is in the order that the generator finds likely for this sentence.
 */
export function wordChoices(chances: Chances, tree: readonly Branch[]): WordChoices | undefined {
  const felt = likeliestWord(chances);
  if (felt === undefined) return undefined;
  const reach = (edges: readonly Branch[], word: string, from: keyof Branch, to: keyof Branch): string[] =>
    edges.filter((edge) => edge[from] === word).flatMap((edge) => [edge[to], ...reach(edges, edge[to], from, to)]);
  const inBoth = (from: keyof Branch, to: keyof Branch) =>
    [tree, SHAVERS_TREE].flatMap((edges) => reach(edges, felt, from, to));
  const offered = new Set([felt]);
  const best = (words: readonly string[]) => {
    const fresh = [...new Set(words)].filter((word) => !offered.has(word));
    for (const word of fresh) offered.add(word);
    return highest(fresh, MAX_OF_A_KIND, (word) => chances[word] ?? 0);
  };
  const family = EMOTION_WORDS.filter((each) => each.family === aboutWord(felt).family).map(({ word }) => word);
  return {
    felt,
    finer: best(inBoth('parent', 'child')),
    broader: best(inBoth('child', 'parent')),
    near: best(family.filter((word) => chances[word])),
  };
}
