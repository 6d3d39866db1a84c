import type { Section } from '../section';
import { measureCompletions } from './completions';
import { measureExamples } from './examples';
import { measureJudge } from './judge';
import { measureRewrites } from './rewrites';
import { measureSpeed } from './speed';
import type { WritingEvaluation } from './tasks';

/** Each name is a value of `--only` and a block of the writers' card. */
export const WRITING_MEASURES = {
  rewrites: measureRewrites,
  judge: measureJudge,
  examples: measureExamples,
  completions: measureCompletions,
  speed: measureSpeed,
} satisfies Record<string, (evaluation: WritingEvaluation) => Section | Promise<Section>>;
