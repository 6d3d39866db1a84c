import { itemAt, lastOf } from '../../../src/base/lists';
import { bootstrap } from '../../../src/base/statistics/bootstrap';
import { NOT_RUN, type Cell, type Headline, type Section } from '../section';
import { BEST_OF } from './methods';
import { openingTasks, type WritingEvaluation } from './tasks';
import type { Trial } from './trials';
import { firstOf, judgeEndings, perplexityOf, secondsOf, successOf, timedOn } from './verdicts';

const CASES = [
  { lean: 'neutral', tail: 'upper', least: 0.95 },
  { lean: 'neutral', tail: 'lower', least: 0.95 },
  { lean: 'negative', tail: 'upper', least: 0.5 },
  { lean: 'positive', tail: 'lower', least: 0.5 },
] as const;

const METHODS = [
  ['complete', 'Tail sampling, as shipped'],
  ['best of N', `Best of ${String(BEST_OF)}`],
  ['unsteered', 'One unsteered sample'],
] as const;

const MAX_PERPLEXITY = 1.6;

export async function measureCompletions(evaluation: WritingEvaluation): Promise<Section> {
  const { trials, judges } = evaluation;
  const headlines: Headline[] = [];
  const rows: Cell[][] = [];
  const timed: Trial[] = [];
  for (const { lean, tail, least } of CASES) {
    const tasks = openingTasks(evaluation, lean, tail);
    const name = `${lean} to ${tail === 'upper' ? 'positive' : 'negative'}`;
    if (trials.skips({ writer: 'medium', method: 'complete' }, tasks)) {
      rows.push([name, NOT_RUN, '', '', '', '']);
      continue;
    }
    const results = [];
    for (const [method, title] of METHODS.filter(([each]) => lean === 'neutral' || each !== 'best of N')) {
      const run = await trials.run({ writer: 'medium', method }, tasks);
      const isRaced = lean === 'neutral' && method !== 'unsteered';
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
    headlines.push(
      {
        measure: `\`complete\`, \`medium\`, ${name}`,
        figure: successOf(shipped, { atLeast: least }),
        baseline: { name: 'unsteered', figure: successOf(plain) },
      },
      {
        measure: 'Its perplexity over the unsteered',
        figure: { ...ratioOf(shipped), target: { atMost: MAX_PERPLEXITY } },
        baseline: { name: 'unsteered', figure: ratioOf(plain) },
      },
    );
    for (const { title, seconds, endings } of results)
      rows.push([name, title, tasks.length, successOf(endings), perplexityOf(endings).toFixed(1), seconds]);
  }
  const caption =
    'The first-ranked ending, by the `medium` writer at α = 0.05. Best of N draws unsteered endings and ranks them ' +
    `with the same reader, in about the same time. ${timedOn(timed)}`;
  const columns = ['Openings', 'Method', 'Inputs', 'Ends as asked', 'Perplexity', 'Seconds'];
  return { headlines, tables: [{ caption, columns, rows }] };
}
