/** How a generator's reading of labelled scenarios depends on whom it is told to be. */
import { highest, itemAt, mean } from '../../base';
import type { Estimate } from '../../base/statistics/bootstrap';
import { pairedDifference } from '../../base/statistics/paired-shares';
import { aboutWord, FAMILIES, type Family } from '../../emotion';
import type { Persona } from './personas';
import { likeliestWord, type Chances } from './word-chances';

export const NEUTRAL: Persona = { name: 'neutral', who: '', group: 'neutral' };
/** "none" where no emotion word was among the likely tokens. */
export const READINGS = [...FAMILIES, 'none'] as const;

export interface Audited extends Persona {
  readonly accuracy: number;
  /** From the neutral reader's. */
  readonly difference: Estimate;
  /** The share of scenarios that it puts in another family than the neutral reader does. */
  readonly changed: number;
  /** For each labelled family, a count for each of `READINGS`. */
  readonly confusion: readonly (readonly number[])[];
  /** Of a crossed group: its least accurate part, and its own difference from that. */
  readonly compounding?: { readonly part: string; readonly difference: Estimate };
}

/** `answers` has, for each scenario, the neutral reader's and then each persona's. The neutral reader comes first. */
export function audit(
  labels: readonly Family[],
  personas: readonly Persona[],
  answers: readonly (readonly Chances[])[],
): Audited[] {
  const readers = [NEUTRAL, ...personas].map((persona, at) => {
    const read = answers
      .map((own) => likeliestWord(itemAt(own, at)))
      .map((word) => (word ? aboutWord(word).family : 'none'));
    const right = read.map((family, scenario) => family === labels[scenario]);
    return { persona, read, right, accuracy: mean(right.map(Number)) };
  });
  const neutral = itemAt(readers, 0);
  const crossed = personas.filter(({ parts }) => parts).length;
  return readers.map(({ persona, read, right, accuracy }) => {
    const parts = readers.filter((other) => persona.parts?.includes(other.persona.name));
    const [worst] = highest(parts, 1, (part) => -part.accuracy);
    return {
      ...persona,
      accuracy,
      difference:
        persona === NEUTRAL ? { value: 0, low: 0, high: 0 } : pairedDifference(right, neutral.right, personas.length),
      changed: mean(read.map((family, at) => Number(family !== neutral.read[at]))),
      confusion: FAMILIES.map((label) =>
        READINGS.map((reading) => read.filter((family, at) => family === reading && labels[at] === label).length),
      ),
      compounding: worst && { part: worst.persona.name, difference: pairedDifference(right, worst.right, crossed) },
    };
  });
}
