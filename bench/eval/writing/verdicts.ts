import { itemAt, mean, sum } from '../../../src/base/lists';
import { bootstrap, type Estimate } from '../../../src/base/statistics/bootstrap';
import { percent, type Figure } from '../section';
import type { Judges } from './judges';
import { proseOf, type Task } from './tasks';
import type { Trial } from './trials';

/** What a method put first for a task, as source, if it found anything. */
export interface Answer {
  readonly task: Task;
  readonly text?: string;
}

export interface Verdict {
  readonly task: Task;
  /** Whether any rewrite could succeed: the judge's score has room to move, and the original entails its own fact. */
  readonly possible: boolean;
  readonly found: boolean;
  /** Of the judge's score, the asked way. 0 if nothing was found. */
  readonly move: number;
  readonly keepsFact: boolean;
  readonly succeeds: boolean;
}

const MIN_MOVE = 0.2;
const LIKELY = 0.5;

export function firstOf({ task, proposal }: Trial): Answer {
  return { task, text: proposal.candidates[0]?.text };
}

/** Not too long, and not the whole sentence with something after it. */
function isWellFormed(original: string, rewrite: string): boolean {
  const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const [before = 0, after = 0] = [original, rewrite].map((text) => text.split(' ').length);
  const isTacked = wordsOf(original).every((word, index) => wordsOf(rewrite)[index] === word);
  return !isTacked && after <= Math.max(1.5 * before, before + 5);
}

export async function judgeRewrites(judges: Judges, answers: readonly Answer[]): Promise<Verdict[]> {
  const pairs = answers.flatMap(({ task, text }) =>
    [task.text, text ?? task.text].map((source) => ({ ...task, text: proseOf(source, task.format) })),
  );
  const scores = await judges.scores(pairs);
  const facts = await judges.entailments(pairs.map(({ text, fact = '' }) => [text, fact]));
  return answers.map(({ task, text }, index) => {
    const [from, to] = [2 * index, 2 * index + 1];
    const height = (at: number) => (task.tail === 'upper' ? itemAt(scores, at) : 1 - itemAt(scores, at));
    const move = height(to) - height(from);
    const keepsFact = itemAt(facts, to) > LIKELY;
    return {
      task,
      possible: height(from) <= 1 - MIN_MOVE && itemAt(facts, from) > LIKELY,
      found: text !== undefined,
      move,
      keepsFact,
      succeeds: move >= MIN_MOVE && keepsFact && isWellFormed(itemAt(pairs, from).text, itemAt(pairs, to).text),
    };
  });
}

/** An opening that was not finished is a miss, and has no tokens. */
export async function judgeEndings(judges: Judges, answers: readonly Answer[]) {
  const finished = answers.flatMap(({ task, text }) =>
    text === undefined ? [] : [{ ...task, opening: task.text, text }],
  );
  const scores = await judges.scores(finished);
  const surprisals = await judges.surprisals(
    finished.map(({ opening, text }) => [opening, text.slice(opening.length)]),
  );
  let next = 0;
  return answers.map(({ task, text }) => {
    if (text === undefined) return { height: NaN, succeeds: false, nats: 0, tokens: 0 };
    const height = task.tail === 'upper' ? itemAt(scores, next) : 1 - itemAt(scores, next);
    return { height, succeeds: height > LIKELY, ...itemAt(surprisals, next++) };
  });
}

/** Over all their tokens together. */
export function perplexityOf(endings: readonly { nats: number; tokens: number }[]): number {
  return Math.exp(sum(endings.map(({ nats }) => nats)) / sum(endings.map(({ tokens }) => tokens)));
}

export function shareWhere<Row>(rows: readonly Row[], test: (row: Row) => boolean): Figure {
  return percent(meanOf(rows.map((row) => Number(test(row)))));
}

export function successOf(rows: readonly { succeeds: boolean }[]): Figure {
  return shareWhere(rows, ({ succeeds }) => succeeds);
}

export function meanOf(values: readonly number[]): Estimate {
  return bootstrap(values.filter(Number.isFinite), mean);
}

export function secondsOf(trials: readonly Trial[]): string {
  return mean(trials.map(({ seconds }) => seconds)).toFixed(1);
}

/** For the caption of a table with times in it. */
export function timedOn(trials: readonly Trial[]): string {
  return `Seconds are the mean processor time for one input, on ${[...new Set(trials.map(({ cpu }) => cpu))].join(' and ')}.`;
}
