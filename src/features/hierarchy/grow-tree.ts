/** The paper's rule for a hierarchy, and its measures. */
import { groupBy, mean, seededRandom, sum, sumOf } from '../../base';
import { aboutWord, EMOTION_WORDS } from '../../emotion';
import { nodesOf, THRESHOLDS, type Branch, type Edge, type Hierarchy, type Link } from './tree';
import type { Answer, Chances } from './word-chances';

const RESAMPLES = 200;
/** An edge that rests on one text is in two thirds of the resamples, so the bar is higher. */
export const STABLE = 0.8;

/** The places of a text's words in a list, and their chances. */
interface Sparse {
  readonly places: readonly number[];
  readonly values: readonly number[];
}

/** Σ p(a)·p(b) over texts, row after row, with nothing on the diagonal. */
function cooccurrence(texts: readonly Sparse[], size: number): Float64Array {
  const matrix = new Float64Array(size * size);
  for (const [{ places, values }, copies] of groupBy(texts, (text) => text))
    for (let a = 0; a < places.length; a++) {
      const [row, weight] = [(places[a] ?? 0) * size, copies.length * (values[a] ?? 0)];
      for (let b = 0; b < a; b++) {
        const at = row + (places[b] ?? 0);
        matrix[at] = (matrix[at] ?? 0) + weight * (values[b] ?? 0);
      }
    }
  for (let a = 0; a < size; a++) for (let b = 0; b < a; b++) matrix[b * size + a] = matrix[a * size + b] ?? 0;
  return matrix;
}

/**
 * A word's parent has the largest share of its row, among the words in whose own row it has a smaller share. Those are
 * the words with a larger total, so there is no cycle.
 */
export function parentsIn(matrix: ArrayLike<number>, words: readonly string[]): (Branch & { weight: number })[] {
  const rows = words.map((word, row) => {
    const cells = words.map((_, column) => matrix[row * words.length + column] ?? 0);
    return { word, cells, total: sum(cells) };
  });
  return rows.flatMap(({ word: child, cells, total }) => {
    let best = { child, parent: '', weight: 0 };
    for (const [column, other] of rows.entries()) {
      const weight = (cells[column] ?? 0) / total;
      if (other.total > total && weight > best.weight) best = { child, parent: other.word, weight };
    }
    return best.weight > 0 ? best : [];
  });
}

function linksOf(answers: readonly Chances[], words: readonly string[], seed: number): Link[] {
  const texts = answers.map((chances): Sparse => {
    const places = [...words.keys()].filter((at) => chances[words[at] ?? '']);
    return { places, values: places.map((at) => chances[words[at] ?? ''] ?? 0) };
  });
  const parentsOf = (some: readonly Sparse[]) => parentsIn(cooccurrence(some, words.length), words);
  const random = seededRandom(seed);
  const redrawn = groupBy(
    Array.from({ length: RESAMPLES }).flatMap(() =>
      parentsOf(texts.flatMap(() => texts[Math.floor(random() * texts.length)] ?? [])),
    ),
    ({ child, parent }) => `${child} ${parent}`,
  );
  return parentsOf(texts)
    .map(({ child, parent, weight }) => {
      const again = redrawn.get(`${child} ${parent}`) ?? [];
      const stability = THRESHOLDS.map((least) => again.filter((each) => each.weight > least).length / RESAMPLES);
      return { child, parent, weight: Number(weight.toFixed(4)), stability };
    })
    .filter(({ weight }) => weight > Math.min(...THRESHOLDS));
}

export function hierarchyOf(
  answers: readonly Answer[],
  oneTokenWords: readonly string[],
  about: Pick<Hierarchy, 'writer' | 'revision' | 'source' | 'seed'>,
): Hierarchy {
  const all = EMOTION_WORDS.map(({ word }) => word);
  const whole = answers.map(({ chances }) => chances);
  const cut = answers.map(({ chances, hundredth }) =>
    Object.fromEntries(Object.entries(chances).filter(([, chance]) => chance >= hundredth)),
  );
  const links = {
    all: linksOf(whole, all, about.seed),
    'one-token': linksOf(whole, oneTokenWords, about.seed),
    paper: linksOf(cut, oneTokenWords, about.seed),
  };
  return { ...about, texts: answers.length, resamples: RESAMPLES, links };
}

export function measuresOf(edges: readonly Edge[]) {
  const nodes = nodesOf(edges);
  const pairs = (count: number) => count * (count - 1);
  const families = groupBy(nodes, ({ word }) => aboutWord(word).family);
  return {
    nodes: nodes.length,
    /** The distances from every node to each of its ancestors. */
    pathLength: sumOf(nodes, ({ depth }) => (depth * (depth + 1)) / 2),
    /** From a root to a leaf, on average. */
    depth: mean(nodes.filter(({ words }) => words.length === 1).map(({ depth }) => depth)),
    inside: mean(edges.map(({ childFamily, parentFamily }) => Number(childFamily === parentFamily))),
    /** The mean of `inside` over every way to shuffle the words among the nodes. */
    shuffled: sum(Array.from(families.values(), ({ length }) => pairs(length))) / pairs(nodes.length),
    /** The share of edges that are stable. */
    stable: mean(edges.map(({ stability }) => Number(stability >= STABLE))),
  };
}
