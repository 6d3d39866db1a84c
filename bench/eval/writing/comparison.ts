import { itemAt, mean } from '../../../src/base/lists';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import type { Cell } from '../section';
import { proseOf, type WritingEvaluation } from './tasks';
import type { Trial } from './trials';
import { firstOf, judgeRewrites, perplexityOf, successOf } from './verdicts';

export const COMPARED = ['Succeeds', 'Keeps the fact', "Perplexity over the original's", 'Candidates'];

/** The cells of `COMPARED`, for one way of rewriting. */
export async function comparedOn({ judges }: WritingEvaluation, run: readonly Trial[]): Promise<Cell[]> {
  const answers = run.map(firstOf);
  const verdicts = await judgeRewrites(judges, answers);
  const pairs = answers.flatMap(({ task, text }) =>
    text ? [[task.text, text].map((each) => proseOf(each, task.format))] : [],
  );
  const surprisals = await judges.surprisals(pairs.flat().map((text) => ['', text]));
  const ratio = bootstrap([...pairs.keys()], (drawn) => {
    const perplexity = (side: number) => perplexityOf(drawn.map((index) => itemAt(surprisals, 2 * index + side)));
    return perplexity(1) / perplexity(0);
  });
  return [
    successOf(verdicts),
    verdicts.filter(({ found, keepsFact }) => found && keepsFact).length,
    ratio,
    mean(run.map(({ proposal }) => proposal.candidates.length)).toFixed(1),
  ];
}
