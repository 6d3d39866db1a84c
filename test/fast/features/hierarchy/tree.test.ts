import fc from 'fast-check';
import { expect, it } from 'vitest';
import { aboutWord, EMOTION_WORDS, WORD_OF_EMOTION } from '../../../../src/emotion/shaver';
import { feelingOf } from '../../../../src/features/hierarchy/feelings';
import { hierarchyOf, measuresOf, parentsIn } from '../../../../src/features/hierarchy/grow-tree';
import { edgesOf, nodesOf, SHAVERS_TREE } from '../../../../src/features/hierarchy/tree';
import { wordChoices } from '../../../../src/features/hierarchy/word-choices';

const WORDS = ['fear', 'anxiety', 'worry', 'joy'];
const linked = (matrix) => ({
  links: { all: parentsIn(matrix.flat(), WORDS).map((link) => ({ ...link, stability: [] })) },
});

it('follows the rule on a matrix that is worked out here', () => {
  // The rows total 10, 9, 4 and 5. Worry gives 3/4 to anxiety, which gives 3/9 back. Anxiety gives 5/9 to fear, which gives
  // 5/10 back. Joy gives 4/5 to fear. Fear has the largest total, and so no parent, though half its row is anxiety's.
  const tree = linked([
    [0, 5, 1, 4],
    [5, 0, 3, 1],
    [1, 3, 0, 0],
    [4, 1, 0, 0],
  ]);
  const edges = edgesOf(tree);
  expect(edges.map(({ child, parent, weight }) => [child, parent, weight])).toEqual([
    ['anxiety', 'fear', 5 / 9],
    ['worry', 'anxiety', 3 / 4],
    ['joy', 'fear', 4 / 5],
  ]);
  // Distances: anxiety 1, joy 1, worry 1 + 2. The leaves are 1 and 2 deep. Three of the six pairs are of one family.
  expect(measuresOf(edges)).toMatchObject({ nodes: 4, pathLength: 5, depth: 1.5, inside: 2 / 3, shuffled: 0.5 });
  expect(edgesOf(tree, { words: 'all', threshold: 0.75 }).map(({ child }) => child)).toEqual(['joy']);
});

it('makes no edge between equals, or for a word that never occurs', () => {
  expect(parentsIn([0, 2, 0, 2, 0, 0, 0, 0, 0], WORDS.slice(0, 3))).toEqual([]);
});

it('leaves out the diagonal, and finds an edge that rests on one text unstable', () => {
  const texts = [
    ...Array(20).fill({ fear: 0.5, terror: 0.1 }),
    ...Array(20).fill({ fear: 0.5, panic: 0.1 }),
    ...Array(20).fill({ terror: 1 }),
    { fear: 0.5, woe: 0.1 },
  ];
  const tree = hierarchyOf(
    texts.map((chances) => ({ chances, hundredth: chances.panic ? 0.2 : 0 })),
    ['fear', 'terror', 'panic'],
    { seed: 0 },
  );
  expect(edgesOf(tree).map(({ child, weight, stability }) => [child, weight, stability])).toEqual([
    // A resample has a given text with a chance of 1 − 1/e.
    ['woe', 1, expect.closeTo(0.63, 0.7)],
    ['terror', 1, 1],
    ['panic', 1, 1],
  ]);
  expect(edgesOf(tree, { words: 'one-token', threshold: 0.3 })).toHaveLength(2);
  expect(edgesOf(tree, { words: 'paper', threshold: 0.3 })).toEqual([]);
});

it('gives a forest, whatever the matrix', () => {
  const upper = fc.array(fc.nat(4), { minLength: 16, maxLength: 16 });
  fc.assert(
    fc.property(upper, (cells) => {
      const matrix = WORDS.map((_, a) =>
        WORDS.map((_, b) => (a === b ? 0 : cells[4 * Math.min(a, b) + Math.max(a, b)])),
      );
      const edges = edgesOf(linked(matrix));
      expect(nodesOf(edges).filter(({ edge }) => edge)).toHaveLength(edges.length);
    }),
    { seed: 1 },
  );
});

it("has Shaver's 135 words in six trees, and maps each of the reader's emotions there and back", () => {
  const nodes = nodesOf(SHAVERS_TREE);
  expect([EMOTION_WORDS.length, nodes.length, nodes.filter(({ depth }) => depth === 0).length]).toEqual([135, 135, 6]);
  for (const [emotion, word] of Object.entries(WORD_OF_EMOTION)) expect(aboutWord(word).emotion).toBe(emotion);
});

it('places a sentence at its strongest emotion, and fear before the anxiety that takes it in', () => {
  const placed = (scores) => feelingOf((emotion) => scores[emotion] ?? 0)?.word;
  expect(
    [{ fear: 0.7, anxiety: 0.8 }, { fear: 0.2, anxiety: 0.8 }, { gratitude: 0.5 }, { joy: 0.1 }].map(placed),
  ).toEqual(['fear', 'anxiety', 'gladness', undefined]);
});

it('offers finer and broader words in the order that the writer finds likely', () => {
  const choices = wordChoices({ anxiety: 0.3, dread: 0.1, worry: 0.2, panic: 0.05, joy: 0.2 }, [
    { child: 'dread', parent: 'anxiety' },
    { child: 'worry', parent: 'anxiety' },
  ]);
  expect(choices).toEqual({
    felt: 'anxiety',
    finer: ['worry', 'dread'],
    broader: ['nervousness', 'fear'],
    near: ['panic'],
  });
});
