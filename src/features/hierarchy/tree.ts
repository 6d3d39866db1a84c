import { aboutWord, EMOTION_WORDS, type Family } from '../../emotion';
import type { ModelSize } from '../../models/sizes';

export const THRESHOLDS = [0.1, 0.2, 0.3, 0.4, 0.5];
/** All 135; those that are one token; or as in the paper those, and only where they are among the 100 likeliest tokens. */
export const WORD_SETS = ['all', 'one-token', 'paper'] as const;

export interface TreeChoice {
  readonly words: (typeof WORD_SETS)[number];
  readonly threshold: number;
}

export const DEFAULT_TREE: TreeChoice = { words: 'all', threshold: 0.3 };

export interface Branch {
  readonly child: string;
  readonly parent: string;
}

/** A word's likeliest parent, which is the same at every threshold that its weight passes. */
export interface Link extends Branch {
  /** The share of the child's co-occurrence that is with the parent. */
  readonly weight: number;
  /** At each of `THRESHOLDS`, the share of bootstrap resamples that have this edge. */
  readonly stability: readonly number[];
}

/** What a generator's trees are cut from, and what `models/probing/tree-SIZE.json` holds. */
export interface Hierarchy {
  readonly writer: ModelSize;
  readonly revision: string;
  /** What the texts were. */
  readonly source: string;
  readonly texts: number;
  readonly resamples: number;
  readonly seed: number;
  readonly links: Record<TreeChoice['words'], readonly Link[]>;
}

export interface Edge extends Branch {
  readonly weight: number;
  readonly childFamily: Family;
  readonly parentFamily: Family;
  readonly stability: number;
}

export function edgesOf({ links }: Pick<Hierarchy, 'links'>, { words, threshold } = DEFAULT_TREE): Edge[] {
  return links[words]
    .filter(({ weight }) => weight > threshold)
    .map(({ child, parent, weight, stability }) => ({
      child,
      parent,
      weight,
      childFamily: aboutWord(child).family,
      parentFamily: aboutWord(parent).family,
      stability: stability[THRESHOLDS.indexOf(threshold)] ?? NaN,
    }));
}

/** Each word under its cluster's name, and that under its family's. */
export const SHAVERS_TREE: readonly Branch[] = EMOTION_WORDS.flatMap(({ word, cluster, family }) =>
  word === family ? [] : { child: word, parent: word === cluster ? family : cluster },
);

export interface TreeNode<Joint extends Branch = Branch> {
  readonly word: string;
  /** 0 for a root, which has no edge. */
  readonly depth: number;
  readonly edge?: Joint;
  /** Itself, and all below it. */
  readonly words: readonly string[];
  readonly leaves: number;
}

/** Each node before those below it, and siblings in Shaver's order. */
export function nodesOf<Joint extends Branch>(edges: readonly Joint[]): TreeNode<Joint>[] {
  const edgeOf = new Map(edges.map((edge) => [edge.child, edge]));
  const words = EMOTION_WORDS.map(({ word }) => word).filter(
    (word) => edgeOf.has(word) || edges.some(({ parent }) => parent === word),
  );
  const under = (parent: string | undefined, depth: number): TreeNode<Joint>[] =>
    words
      .filter((word) => edgeOf.get(word)?.parent === parent)
      .flatMap((word) => {
        const below = under(word, depth + 1);
        const leaves = Math.max(1, below.filter((node) => node.words.length === 1).length);
        return [
          { word, depth, edge: edgeOf.get(word), words: [word, ...below.map((node) => node.word)], leaves },
          ...below,
        ];
      });
  return under(undefined, 0);
}

export interface WheelChoice extends TreeChoice {
  readonly writer: ModelSize;
}
