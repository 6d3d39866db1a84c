/** The prompts of "Emergence of Hierarchical Emotion Organization in Large Language Models" (arXiv 2507.10599). */
import { singleSpaced } from '../../base/words';
import type { Questions } from './word-chances';

/** Their words of several tokens then fill one pass between them. */
const TEXTS_PER_BATCH = 8;

export function feelingPrompt(text: string): string {
  return `${singleSpaced(text)} The emotion in this sentence is`;
}

export function treeQuestions(texts: readonly string[]): Questions {
  const batches = Array.from({ length: Math.ceil(texts.length / TEXTS_PER_BATCH) }, (_, at) =>
    texts.slice(at * TEXTS_PER_BATCH, (at + 1) * TEXTS_PER_BATCH).map(feelingPrompt),
  );
  return { activity: 'Asking the writer about each text', batches, floor: 0 };
}

/** `who` has its article. Without it, this is the neutral reader's. */
export function personaPrompt(scenario: string, who?: string): string {
  return `${singleSpaced(scenario)}\n${who === undefined ? '' : `As ${singleSpaced(who)}, `}I think the emotion involved in this situation is`;
}

/** A batch for each scenario, which is then read once: the neutral reader, and then each persona. */
export function personaQuestions(
  scenarios: readonly string[],
  personas: readonly { who: string }[],
  floor: number,
): Questions {
  const batches = scenarios.map((text) => [
    personaPrompt(text),
    ...personas.map(({ who }) => personaPrompt(text, who)),
  ]);
  return { activity: 'Reading as each persona', batches, floor };
}
