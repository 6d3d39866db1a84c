import type { Section } from '../section';
import { measureCompletions } from './completions';
import { measureExamples } from './examples';
import { measureParts } from './parts';
import { measureRewrites } from './rewrites';
import { measureSizes } from './sizes';
import { measureSpeed } from './speed';
import { measureStrength } from './strength';
import type { WritingEvaluation } from './tasks';
import { measureToneDown } from './tone-down';

/** Each name is a value of `--only` and a block of the writers' card. */
export const WRITING_MEASURES = {
  completions: measureCompletions,
  rewrites: measureRewrites,
  'tone-down': measureToneDown,
  speed: measureSpeed,
  strength: measureStrength,
  sizes: measureSizes,
  parts: measureParts,
  examples: measureExamples,
} satisfies Record<string, (evaluation: WritingEvaluation) => Promise<Section>>;
