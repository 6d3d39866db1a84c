import type { Cell, Section } from '../section';
import { COMPARED, comparedOn } from './comparison';
import type { MethodName } from './methods';
import { mixedTasks, thirdOf, type WritingEvaluation } from './tasks';
import type { Trial } from './trials';
import { secondsOf, timedOn } from './verdicts';

const PARTS: readonly (readonly [MethodName, string])[] = [
  ['rewrite', 'As shipped'],
  ['no adapter', 'Four worked examples in place of the adapter'],
  ['no reader', 'The prompt alone: whole sentences, ranked by the writer'],
  ['no tail sampling', 'Reranking without tail sampling'],
  ['no edits', 'Whole sentences only'],
  ['only edits', 'Edits only'],
];

export async function measureParts(evaluation: WritingEvaluation): Promise<Section> {
  const tasks = thirdOf(await mixedTasks(evaluation));
  const [rows, all]: [Cell[][], Trial[]] = [[], []];
  for (const [method, title] of PARTS) {
    const run = await evaluation.trials.run({ writer: 'medium', method }, tasks);
    all.push(...run);
    rows.push([title, ...(await comparedOn(evaluation, run)), secondsOf(run)]);
  }
  const caption =
    `The \`medium\` writer on ${String(tasks.length)} sentences, toward each default emotion in turn. Every method has ` +
    `the same checks, and about as many rounds. The worked examples are read anew for each input, which adds to that row's time. ${timedOn(all)}`;
  return { tables: [{ caption, columns: ['Method', ...COMPARED, 'Seconds'], rows }] };
}
