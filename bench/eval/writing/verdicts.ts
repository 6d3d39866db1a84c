import { itemAt, mean, sum } from '../../../src/base/lists';
import { bootstrap, type Estimate } from '../../../src/base/statistics/bootstrap';
import { percent, type Figure } from '../section';
import type { Judges } from './judges';
import type { Task } from './tasks';
import type { Trial } from './trials';

/** What a method put first for a task, as source, if it found anything. */
export interface Answer {
  readonly task: Task;
  readonly text?: string;
}

const LIKELY = 0.5;

export function firstOf({ task, proposal }: Trial): Answer {
  return { task, text: proposal.candidates[0]?.text };
}

/** An opening that was not finished is a miss, and has no tokens. */
export async function judgeEndings(judges: Judges, answers: readonly Answer[]) {
  const finished = answers.flatMap(({ task, text }) =>
    text === undefined ? [] : [{ ...task, opening: task.text, text }],
  );
  const scores = await judges.valences(finished.map(({ text }) => text));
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
