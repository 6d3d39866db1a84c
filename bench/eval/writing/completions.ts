import { itemAt, lastOf } from '../../../src/base/lists';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { NOT_RUN, type Cell, type Section } from '../section';
import { openingTasks, type WritingEvaluation } from './tasks';
import type { Trial } from './trials';
import { firstOf, judgeEndings, perplexityOf, secondsOf, successOf, timedOn } from './verdicts';

const CASES = [
  { lean: 'neutral', tail: 'upper' },
  { lean: 'neutral', tail: 'lower' },
] as const;

const METHODS = [
  ['complete', 'Tail sampling, as shipped'],
  ['unsteered', 'One unsteered sample'],
] as const;

export async function measureCompletions(evaluation: WritingEvaluation): Promise<Section> {
  const { trials, judges } = evaluation;
  const rows: Cell[][] = [];
  const timed: Trial[] = [];
  for (const { lean, tail } of CASES) {
    const tasks = openingTasks(evaluation, lean, tail);
    const name = `${lean} to ${tail === 'upper' ? 'positive' : 'negative'}`;
    if (trials.skips({ writer: 'medium', method: 'complete' }, tasks)) {
      rows.push([name, NOT_RUN, '', '', '', '', '']);
      continue;
    }
    const results = [];
    for (const [method, title] of METHODS) {
      const run = await trials.run({ writer: 'medium', method }, tasks);
      const isRaced = method !== 'unsteered';
      if (isRaced) timed.push(...run);
      results.push({
        title,
        seconds: isRaced ? secondsOf(run) : '',
        endings: await judgeEndings(judges, run.map(firstOf)),
      });
    }
    const [shipped, plain] = [itemAt(results, 0).endings, lastOf(results).endings];
    const ratioOf = (endings: typeof plain) =>
      bootstrap([...endings.keys()], (drawn) => {
        const perplexity = (of: typeof plain) => perplexityOf(drawn.map((index) => itemAt(of, index)));
        return perplexity(endings) / perplexity(plain);
      });
    for (const { title, seconds, endings } of results)
      rows.push([
        name,
        title,
        tasks.length,
        successOf(endings),
        perplexityOf(endings).toFixed(1),
        endings === shipped ? ratioOf(endings) : '',
        seconds,
      ]);
  }
  const caption = `The first-ranked ending, by the \`medium\` writer at α = 0.05. ${timedOn(timed)}`;
  const columns = ['Openings', 'Method', 'Inputs', 'Ends as asked', 'Perplexity', 'Ratio to unsteered', 'Seconds'];
  return { tables: [{ caption, columns, rows }] };
}
