import type { Evaluation } from '../evaluation';
import type { Section } from '../section';
import { measureBands } from './bands';
import { measureDetermination } from './determination';
import { measureEmotions } from './emotions';
import { measureLearned } from './learned';
import { measurePairs } from './pairs';
import { measureSwaps } from './swaps';
import { measureSwing } from './swing';
import { measureValence } from './valence';

/** Each name is a value of `--only` and a block of the model card. */
export const MEASURES = {
  valence: measureValence,
  emotions: measureEmotions,
  determination: measureDetermination,
  bands: measureBands,
  pairs: measurePairs,
  swaps: measureSwaps,
  swing: measureSwing,
  learned: measureLearned,
} satisfies Record<string, (evaluation: Evaluation) => Promise<Section>>;
