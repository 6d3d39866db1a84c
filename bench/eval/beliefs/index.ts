import type { Section } from '../section';
import type { BeliefEvaluation } from './evaluation';
import { measureIntervention } from './intervention';
import { measurePaperProbes } from './paper-probes';
import { measureSceneSpeed } from './speed';
import { measureTimelines } from './timelines';
import { measureTransfer } from './transfer';

/** Each name is a value of `--only` and a block of the beliefs card. */
export const BELIEF_MEASURES = {
  transfer: measureTransfer,
  timelines: measureTimelines,
  'paper-probes': measurePaperProbes,
  intervention: measureIntervention,
  'scene-speed': measureSceneSpeed,
} satisfies Record<string, (evaluation: BeliefEvaluation) => Promise<Section>>;
