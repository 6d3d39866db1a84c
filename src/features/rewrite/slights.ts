import head from '../../../models/writers/slights.json';
import { applied, shareOf, type Featured } from '../../emotion';

/** `npm run eval -- --only slights --split dev` shows the choice. */
export const MIN_CHANCE = 0.42;

/** From this `harshness` on, a sentence is an outburst, at whomever it is aimed. */
const OUTBURST = 0.45;

/** With one of these words, far less is enough. Without any harshness it is meant literally, as in "a bloody nose". */
const SWEARING =
  /\b(?:bloody|(?:god)?damn\w*|\w*fuck\w*|(?:bull)?shit\w*|crap\w*|hell|piss\w*|arse\w*|ass(?:hole)?|bollocks|sodding|bastards?|stupid|idiot\w*|wtf|ffs)\b/i;
const SWORN = 0.1;

/**
 * Whether Tone Down offers a sentence. `harshness` alone misses the cold slight, so a linear head reads the scorer's
 * features too. bench/training/fit-slights.ts fits it.
 */
export function isHarsh(text: string, { features, scores }: Featured, minChance = MIN_CHANCE): boolean {
  const chance = shareOf(applied(head.weights, features[0] ?? new Float32Array()));
  return chance >= minChance || (scores.harshness ?? 0) >= (SWEARING.test(text) ? SWORN : OUTBURST);
}
