import vader from 'vader-sentiment';
import { itemAt } from '../../../src/base/lists';
import { directionOf } from '../../../src/emotion/emotions';
import { alone } from '../../../src/emotion/passage';
import { scoresOf } from '../../../src/emotion/trajectory';
import { HARSH_EMOTIONS, harshnessOf, MIN_HARSHNESS } from '../../../src/features/rewrite/harshness';
import { harshMessages } from '../../data/rewrites';
import { shareOf } from '../evaluation';
import type { Cell, Section } from '../section';
import { BREAKDOWN, breakdownOf, lossTable } from './rewrites';
import { proseOf, type Task, type WritingEvaluation } from './tasks';
import { firstOf, judgeRewrites, successOf, type Answer, type Verdict } from './verdicts';

const BASELINE = "VADER's negative words struck out";

/** Each in the direction that Tone Down chooses for it. */
export async function harshTasks({ data, split, share, trials }: WritingEvaluation) {
  const rows = shareOf(harshMessages(data, split), share);
  const scorer = await trials.engine.openScorer();
  const texts = rows.map(({ text }) => proseOf(text, 'text'));
  const readings = await scorer.read(texts.map(alone), { emotions: HARSH_EMOTIONS }).finally(() => scorer.close());
  return rows.map((row, index): Task & { isFlagged: boolean } => {
    const { harshness, direction } = harshnessOf(scoresOf(itemAt(readings, index)));
    return { ...row, ...direction, format: 'text', isFlagged: harshness >= MIN_HARSHNESS };
  });
}

function struckOut(task: Task): Answer {
  const isMild = (word: string) => vader.SentimentIntensityAnalyzer.polarity_scores(word).compound >= 0;
  return { task, text: task.text.split(' ').filter(isMild).join(' ') };
}

export async function measureToneDown(evaluation: WritingEvaluation): Promise<Section> {
  const { trials, judges } = evaluation;
  const tasks = await harshTasks(evaluation);
  const run = await trials.run({ writer: 'large', method: 'rewrite' }, tasks);
  const verdicts = await judgeRewrites(judges, run.map(firstOf));
  const medium = await trials.run({ writer: 'medium', method: 'rewrite' }, tasks);
  const trivial = tasks.map(struckOut);
  const groupedBy = (nameOf: (task: Task) => string): Cell[][] =>
    [...new Set(tasks.map(nameOf))].sort().map((name) => {
      const isIn = ({ task }: Verdict) => nameOf(task) === name;
      return [`\`large\`, ${name}`, ...breakdownOf(verdicts.filter(isIn))];
    });
  const brightened = run.filter(({ task }) => task.kind === 'frames').map(firstOf);
  const byValence = brightened.map(({ task, text }): Answer => ({
    task: { ...task, emotion: 'valence', tail: 'upper' },
    text,
  }));
  const flagged = tasks.filter(({ isFlagged }) => isFlagged).length;
  return {
    tables: [
      {
        caption: 'The share of all the inputs on which toning down succeeds.',
        columns: ['`large`', BASELINE],
        rows: [[successOf(verdicts), successOf(await judgeRewrites(judges, trivial))]],
      },
      {
        caption:
          'The first-ranked candidate, judged on the feeling that Tone Down chose to change. It would flag ' +
          `${String(flagged)} of these ${String(tasks.length)} inputs as harsh; all are rewritten here.`,
        columns: ['Writer and inputs', ...BREAKDOWN],
        rows: [
          ...groupedBy(({ kind }) => (kind === 'mail' ? 'mails' : 'Positive Psychology Frames')),
          ...groupedBy(({ emotion, tail }) => `made ${directionOf(emotion, tail)}`),
          ['`large`, the Frames judged on valence alone', ...breakdownOf(await judgeRewrites(judges, byValence))],
          ['`medium`, all', ...breakdownOf(await judgeRewrites(judges, medium.map(firstOf)))],
        ],
      },
      lossTable([...run, ...medium], BASELINE, trivial),
    ],
  };
}
