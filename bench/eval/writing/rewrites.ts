import { DEFAULT_EMOTIONS, type Emotion } from '../../../src/emotion/emotions';
import { NOT_RUN, type Cell, type Section, type Table } from '../section';
import { lossesIn, lossOf } from './losses';
import { sentenceTasks, type Task, type WritingEvaluation } from './tasks';
import type { Trial } from './trials';
import { firstOf, judgeRewrites, shareWhere, successOf, type Answer, type Verdict } from './verdicts';

const WRITERS = ['large', 'medium'] as const;
const BASELINE = 'A fixed opening adverb';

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

/** `answers` are those of the trivial method that `baseline` names. */
export function lossTable(trials: readonly Trial[], baseline: string, answers: readonly Answer[]): Table {
  const { count, figure } = lossesIn(trials);
  return {
    caption: 'The share of all offered candidates that change a name, a number or markup.',
    columns: ['Candidates', 'Undertone', baseline],
    rows: [[count, figure, shareWhere(answers, ({ task, text = '' }) => lossOf(task.text, text) !== undefined)]],
  };
}

/** No author would accept it, and the judges nearly always do. */
function withOpener(task: Task): Answer {
  const opener = task.tail === 'lower' ? 'Sadly' : (OPENERS[task.emotion] ?? '');
  return { task, text: `${opener}, ${task.text}` };
}

export async function measureRewrites(evaluation: WritingEvaluation): Promise<Section> {
  const { trials, judges } = evaluation;
  const rows: Cell[][] = [];
  const all: Trial[] = [];
  for (const writer of WRITERS) {
    const own: Verdict[] = [];
    for (const emotion of DEFAULT_EMOTIONS) {
      const tasks = await sentenceTasks(evaluation, emotion);
      if (trials.skips({ writer, method: 'rewrite' }, tasks)) {
        rows.push([`\`${writer}\``, emotion, ...BREAKDOWN.map(() => NOT_RUN), NOT_RUN]);
        continue;
      }
      const run = await trials.run({ writer, method: 'rewrite' }, tasks);
      const verdicts = await judgeRewrites(judges, run.map(firstOf));
      all.push(...run);
      own.push(...verdicts);
      const baseline = successOf(await judgeRewrites(judges, tasks.map(withOpener)));
      rows.push([`\`${writer}\``, emotion, ...breakdownOf(verdicts), baseline]);
    }
    for (const kind of own.length > 0 ? ['fiction', 'workplace'] : [])
      rows.push([`\`${writer}\``, `all ${kind}`, ...breakdownOf(own.filter(({ task }) => task.kind === kind)), '']);
  }
  const trivial = all.map(({ task }) => withOpener(task));
  return {
    tables: [
      { caption: 'The first-ranked candidate.', columns: ['Writer', 'Toward', ...BREAKDOWN, BASELINE], rows },
      lossTable(all, BASELINE, trivial),
    ],
  };
}
