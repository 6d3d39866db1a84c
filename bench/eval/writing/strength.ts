import { moveOf } from '../../../src/features/rewrite/movement';
import type { Cell, Section } from '../section';
import { mixedOpenings, mixedTasks, thirdOf, type WritingEvaluation } from './tasks';
import type { Trial } from './trials';
import { firstOf, judgeEndings, judgeRewrites, meanOf } from './verdicts';

const ALPHAS = [0.05, 0.2, 0.5, 1];

function scorerMove({ task, proposal }: Trial): number {
  return moveOf(proposal.scores, proposal.candidates[0]?.scores ?? proposal.scores, task);
}

export async function measureStrength(evaluation: WritingEvaluation): Promise<Section> {
  const { trials, judges } = evaluation;
  const [openings, sentences] = [thirdOf(mixedOpenings(evaluation)), thirdOf(await mixedTasks(evaluation))];
  const rows: Cell[][] = [];
  for (const alpha of ALPHAS) {
    const completed = await trials.run({ writer: 'medium', method: 'complete', alpha }, openings);
    const rewritten = await trials.run({ writer: 'medium', method: 'rewrite', alpha }, sentences);
    const endings = await judgeEndings(judges, completed.map(firstOf));
    const verdicts = await judgeRewrites(judges, rewritten.map(firstOf));
    rows.push([
      String(alpha),
      meanOf(completed.map(scorerMove)),
      meanOf(endings.map(({ height }) => height)),
      meanOf(rewritten.map(scorerMove)),
      meanOf(verdicts.map(({ move }) => move)),
    ]);
  }
  const caption =
    `The \`medium\` writer's first candidate, for ${String(openings.length)} neutral openings toward each tail in turn, ` +
    `and ${String(sentences.length)} sentences toward each default emotion in turn. The scorer's move is a share of ` +
    "the chart's height. A rewrite's prompt names the emotion even at α = 1.";
  const columns = [
    'α',
    "`complete`: scorer's move",
    "`complete`: judge's chance of the asked valence",
    "`rewrite`: scorer's move",
    "`rewrite`: judge's move",
  ];
  return { tables: [{ caption, columns, rows }] };
}
