import { MODEL_SIZES } from '../../../src/models/sizes';
import type { Cell, Section } from '../section';
import { COMPARED, comparedOn } from './comparison';
import { mixedOpenings, mixedTasks, thirdOf, type WritingEvaluation } from './tasks';
import { firstOf, judgeEndings, perplexityOf, successOf } from './verdicts';

/** Their times are in `measureSpeed`, which takes them all on one machine. */
export async function measureSizes(evaluation: WritingEvaluation): Promise<Section> {
  const { trials, judges } = evaluation;
  const [openings, sentences] = [thirdOf(mixedOpenings(evaluation)), await mixedTasks(evaluation)];
  const [rewrites, completions]: [Cell[][], Cell[][]] = [[], []];
  for (const writer of MODEL_SIZES) {
    const rewritten = await trials.run({ writer, method: 'rewrite' }, sentences);
    const completed = await trials.run({ writer, method: 'complete' }, openings);
    const endings = await judgeEndings(judges, completed.map(firstOf));
    rewrites.push([`\`${writer}\``, ...(await comparedOn(evaluation, rewritten))]);
    completions.push([`\`${writer}\``, successOf(endings), perplexityOf(endings).toFixed(1)]);
  }
  return {
    tables: [
      {
        caption: `\`rewrite\`: ${String(sentences.length)} sentences, toward each default emotion in turn.`,
        columns: ['Writer', ...COMPARED],
        rows: rewrites,
      },
      {
        caption: `\`complete\`: ${String(openings.length)} neutral openings, toward each tail in turn.`,
        columns: ['Writer', 'Ends as asked', 'Perplexity'],
        rows: completions,
      },
    ],
  };
}
