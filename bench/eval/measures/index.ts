import type { Evaluation } from '../evaluation';
import type { Section } from '../section';
import { measureAnswers } from './answers';
import { measureBands } from './bands';
import { measureCharacters } from './characters';
import { measureDetermination } from './determination';
import { measureEmotions } from './emotions';
import { measureFindings } from './findings';
import { measureLabels } from './labels';
import { measureLearned } from './learned';
import { measurePairs } from './pairs';
import { measureScenes } from './scenes';
import { measureSlights } from './slights';
import { measureSwaps } from './swaps';
import { measureSwing } from './swing';
import { measureTold } from './told';
import { measureValence } from './valence';

/** Each name is a value of `--only` and a block of the model card. */
export const MEASURES = {
  scenes: measureScenes,
  told: measureTold,
  answers: measureAnswers,
  slights: measureSlights,
  characters: measureCharacters,
  findings: measureFindings,
  valence: measureValence,
  emotions: measureEmotions,
  determination: measureDetermination,
  bands: measureBands,
  pairs: measurePairs,
  swaps: measureSwaps,
  swing: measureSwing,
  learned: measureLearned,
  labels: measureLabels,
} satisfies Record<string, (evaluation: Evaluation) => Promise<Section>>;
