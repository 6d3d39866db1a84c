import { directionOf } from '../../../src/emotion/emotions';
import type { Section } from '../section';
import { mixedTasks, type WritingEvaluation } from './tasks';
import { harshTasks } from './tone-down';

/** A step of 7 meets each of the five emotions in turn. */
const STEPS = { sentences: 7, mails: 10 };

/** Taken by their place in the set, whatever they say. The Frames are other people's text, and are not quoted. */
export async function measureExamples(evaluation: WritingEvaluation): Promise<Section> {
  const mails = (await harshTasks(evaluation)).filter(({ kind }) => kind === 'mail');
  const tasks = [
    ...(await mixedTasks(evaluation)).filter((_, index) => index % STEPS.sentences === 0),
    ...mails.filter((_, index) => index % STEPS.mails === 0),
  ];
  const run = await evaluation.trials.run({ writer: 'large', method: 'rewrite' }, tasks);
  const rows = run.map(({ task, proposal }) => [
    directionOf(task.emotion, task.tail),
    task.text,
    proposal.candidates[0]?.text ?? '(nothing good found)',
  ]);
  const caption =
    "Every seventh sentence and every tenth mail of the inputs, with the `large` writer's first candidate.";
  return { tables: [{ caption, columns: ['Asked', 'Original', 'Rewrite'], rows }] };
}
