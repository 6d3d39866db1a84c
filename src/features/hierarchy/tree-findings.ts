import { counted } from '../../base';
import { aboutWord } from '../../emotion';
import { columnsOf, numberCell, percentCell, type Table, type TableCell } from '../../presentation/table';
import { measuresOf, STABLE } from './grow-tree';
import { edgesOf, nodesOf, THRESHOLDS, WORD_SETS, type Edge, type Hierarchy, type TreeChoice } from './tree';
import { creditOf, type Findings } from './types';

/** With fewer texts, a rare word's parent rests on a handful. */
const ENOUGH_TEXTS = 500;
const FIELDS = ['child', 'parent', 'weight', 'childFamily', 'parentFamily', 'stability'] as const;
const MEASURES = ['Nodes', 'Path length', 'Depth', 'Edges inside a family', 'Shuffled', 'Stable edges'];
const WORDS = { all: 'all 135', 'one-token': 'one token', paper: 'one token, top 100' };
const READ = {
  all: 'all 135, with the product of its tokens for a word of several.',
  'one-token': 'those that are one token.',
  paper: 'those that are one token, where they were among the 100 likeliest.',
};

function measureCells(edges: readonly Edge[]): TableCell[] {
  const { nodes, pathLength, depth, inside, shuffled, stable } = measuresOf(edges);
  const depthCell = { text: nodes > 0 ? depth.toFixed(2) : '–', isNumber: true };
  return [numberCell(nodes), numberCell(pathLength), depthCell, ...[inside, shuffled, stable].map(percentCell)];
}

function outlineTable(edges: readonly Edge[]): Table {
  return {
    id: 'tree',
    title: 'The tree',
    note: "A word's weight is the share of its co-occurrence that is with its parent. Its stability is the share of resamples with the same edge.",
    columns: columnsOf(['Word', 'Family'], ['Weight', 'Stability']),
    rows: nodesOf(edges).map(({ word, depth, edge }) => [
      { text: '· '.repeat(depth) + word },
      { text: aboutWord(word).family },
      ...(edge ? [edge.weight, edge.stability] : [NaN, NaN]).map(percentCell),
    ]),
  };
}

/** `sizes` are the trees to show beside it, of the same texts. */
export function treeFindings(
  hierarchy: Hierarchy,
  choice: TreeChoice,
  sizes: readonly Hierarchy[],
  version: string,
): Findings {
  const { writer, revision, source, texts, resamples, seed } = hierarchy;
  const edges = edgesOf(hierarchy, choice);
  const { nodes, inside, shuffled } = measuresOf(edges);
  const count = counted(texts, 'text');
  const growth = (
    id: string,
    title: string,
    first: string,
    rows: [name: string, tree: Hierarchy, threshold: number][],
  ): Table => ({
    id,
    title,
    note: `Shuffled is the share of edges that would be inside a family by chance. A stable edge is in ${percentCell(STABLE).text} of resamples or more.`,
    columns: columnsOf([first, 'Words'], MEASURES),
    rows: WORD_SETS.flatMap((words) =>
      rows.map(([text, tree, threshold]) => [
        { text },
        { text: WORDS[words] },
        ...measureCells(edgesOf(tree, { words, threshold })),
      ]),
    ),
  });
  return {
    title: `The ${writer} writer's tree of emotions`,
    lead: [
      nodes === 0
        ? `From ${count}, no word has a parent at this threshold. A larger writer or a lower threshold may give a tree.`
        : `From ${count}: ${nodes} words, with ${percentCell(inside).text} of edges inside one of Shaver's families, where chance gives ${percentCell(shuffled).text}.`,
      ...(texts < ENOUGH_TEXTS
        ? [
            `That is too little text for a tree to rely on. It takes about ${ENOUGH_TEXTS} sentences or rows, and thousands are better.`,
          ]
        : []),
    ],
    picture: { kind: 'wheel', description: `The ${writer} writer's tree, with its roots in the middle`, edges },
    tables: [
      outlineTable(edges),
      growth(
        'thresholds',
        'By threshold',
        'Threshold',
        THRESHOLDS.map((each) => [String(each), hierarchy, each]),
      ),
      ...(sizes.length > 0
        ? [
            growth(
              'sizes',
              'By size',
              'Writer',
              sizes.map((each) => [each.writer, each, choice.threshold]),
            ),
          ]
        : []),
    ],
    methods: [
      `${creditOf({ version, writer, revision })} read ${count} (${source}), each`,
      'followed by “The emotion in this sentence is”. The probabilities of the emotion words of Shaver et al. (1987) were read:',
      READ[choice.words],
      `As in arXiv 2507.10599, a word's parent is the word that has over ${choice.threshold} of its co-occurrence, and a smaller share of its own with it.`,
      `Stability is from ${resamples} bootstrap resamples of texts (seed ${seed}). The tree describes the model, and not how people feel.`,
    ].join(' '),
    records: edges,
    grid: [FIELDS, ...edges.map((edge) => FIELDS.map((field) => edge[field]))],
    settings: { writer, revision, source, texts, resamples, seed, ...choice },
  };
}
