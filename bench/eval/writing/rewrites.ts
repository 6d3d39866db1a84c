import { DEFAULT_EMOTIONS, type Emotion } from '../../../src/emotion/emotions';
import { NOT_RUN, type Cell, type Headline, type Section } from '../section';
import { lossesIn, lossOf } from './losses';
import { sentenceTasks, type Task, type WritingEvaluation } from './tasks';
import type { Trial } from './trials';
import { firstOf, judgeRewrites, shareWhere, successOf, type Answer, type Verdict } from './verdicts';

const WRITERS = [
  ['large', 0.8],
  ['medium', 0.6],
] as const;

const OPENERS: Partial<Record<Emotion, string>> = {
  valence: 'Happily',
  determination: 'Determinedly',
  admiration: 'Admirably',
  anxiety: 'Worryingly',
  annoyance: 'Annoyingly',
};

export const BREAKDOWN = ['Inputs', 'Can succeed', 'Found', 'Moves by 0.2', 'Keeps the fact', 'Succeeds'];

/** The cells of `BREAKDOWN`. */
export function breakdownOf(verdicts: readonly Verdict[]): Cell[] {
  const count = (test: (verdict: Verdict) => boolean) => verdicts.filter(test).length;
  return [
    verdicts.length,
    count(({ possible }) => possible),
    count(({ found }) => found),
    count(({ move }) => move >= 0.2),
    count(({ found, keepsFact }) => found && keepsFact),
    successOf(verdicts),
  ];
}

/** `baseline` is a trivial method's answers, and its name. */
export function lossHeadline(of: string, trials: readonly Trial[], name: string, answers: readonly Answer[]): Headline {
  const { count, figure } = lossesIn(trials);
  return {
    measure: `Of ${count.toLocaleString('en')} offered ${of}, those that change a name, a number or markup`,
    figure,
    baseline: { name, figure: shareWhere(answers, ({ task, text = '' }) => lossOf(task.text, text) !== undefined) },
  };
}

/** No writer would accept it, and the judges nearly always do. */
function withOpener(task: Task): Answer {
  const opener = task.tail === 'lower' ? 'Sadly' : (OPENERS[task.emotion] ?? '');
  return { task, text: `${opener}, ${task.text}` };
}

export async function measureRewrites(evaluation: WritingEvaluation): Promise<Section> {
  const { trials, judges } = evaluation;
  const headlines: Headline[] = [];
  const rows: Cell[][] = [];
  const all: Trial[] = [];
  const name = 'a fixed opening adverb';
  for (const [writer, least] of WRITERS) {
    const own: Verdict[] = [];
    for (const emotion of DEFAULT_EMOTIONS) {
      const tasks = await sentenceTasks(evaluation, emotion);
      if (trials.skips({ writer, method: 'rewrite' }, tasks)) {
        rows.push([`\`${writer}\``, emotion, ...BREAKDOWN.map(() => NOT_RUN)]);
        continue;
      }
      const run = await trials.run({ writer, method: 'rewrite' }, tasks);
      const verdicts = await judgeRewrites(judges, run.map(firstOf));
      all.push(...run);
      own.push(...verdicts);
      headlines.push({
        measure: `\`rewrite\`, \`${writer}\`, ${emotion}`,
        figure: successOf(verdicts, { atLeast: least }),
        baseline: { name, figure: successOf(await judgeRewrites(judges, tasks.map(withOpener))) },
      });
      rows.push([`\`${writer}\``, emotion, ...breakdownOf(verdicts)]);
    }
    for (const kind of own.length > 0 ? ['fiction', 'workplace'] : [])
      rows.push([`\`${writer}\``, `all ${kind}`, ...breakdownOf(own.filter(({ task }) => task.kind === kind))]);
  }
  const trivial = all.map(({ task }) => withOpener(task));
  return {
    headlines: [...headlines, lossHeadline('rewrites', all, name, trivial)],
    tables: [{ caption: 'The first-ranked candidate.', columns: ['Writer', 'Toward', ...BREAKDOWN], rows }],
  };
}
