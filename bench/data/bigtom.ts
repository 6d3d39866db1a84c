/** BigToM (Gandhi, Fränken, Gerstenberg and Goodman, 2023), split by template. */
import { itemAt } from '../../src/base/lists';
import { sample } from './corpora';
import { readLines } from './files';

export const BIGTOM_TASKS = ['forward_belief', 'forward_action', 'backward_belief'] as const;
export type BigTomTask = (typeof BIGTOM_TASKS)[number];

/** Probes are fitted on `train`. Heads, directions and strengths are chosen on `dev`. */
const SPLITS = { train: [0, 80], dev: [80, 120], test: [120, 200] } as const;
export type BigTomSplit = keyof typeof SPLITS;

export interface BigTomItem {
  readonly story: string;
  readonly question: string;
  readonly right: string;
  readonly wrong: string;
}

/** The story in which the character sees the change, and the one in which they miss it. */
export type Template = readonly [sees: BigTomItem, misses: BigTomItem];

export interface ProbeRow {
  readonly story: string;
  readonly statement: string;
  readonly oracle: boolean;
  readonly protagonist: boolean;
}

export function templatesOf(data: string, task: BigTomTask, split: BigTomSplit): Template[] {
  const itemsOf = (kind: string) =>
    readLines(data, 'bigtom', 'conditions', `0_${task}_${kind}_belief`, 'stories.csv').map((line) => {
      const [story = '', question = '', right = '', wrong = ''] = line.split(';').map((cell) => cell.trim());
      return { story, question, right, wrong };
    });
  const misses = itemsOf('false');
  const templates = itemsOf('true').map((sees, index): Template => [sees, itemAt(misses, index)]);
  return sample(templates, Infinity).slice(...SPLITS[split]);
}

/** Four rows for each template: seen or missed, times the new state or the old. */
export function probeRowsOf(data: string, split: BigTomSplit): ProbeRow[][] {
  const bare = (answer: string) =>
    answer.replace(/^.*? believes (?:that )?(.)/, (_, first: string) => first.toUpperCase());
  return templatesOf(data, 'forward_belief', split).map((template) =>
    template.flatMap(({ story, right, wrong }, missed) => [
      { story, statement: bare(right), oracle: !missed, protagonist: true },
      { story, statement: bare(wrong), oracle: Boolean(missed), protagonist: false },
    ]),
  );
}
