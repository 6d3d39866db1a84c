import { UndertoneError } from '../base/errors';
import { DEFAULT_EMOTIONS } from '../emotion/emotions';
import type { ScoringParts } from './engine';
import type { Probe } from './reader-files';
import { poolPrefixes } from './runtime/features';
import { scoreOfLogit } from './runtime/scorer';

/** Quantisation moves a score by about 0.002 on average. A wrong integer kernel moves it by far more. */
const LARGEST_MEAN_ERROR = 0.025;

/** Refuses a freshly converted reader that, on this CPU, does not give the scores that PyTorch gave. Closes the parts. */
export async function checkAgainstProbes(
  { tokenizer, encoder, scorer }: ScoringParts,
  probes: readonly Probe[],
): Promise<void> {
  let error = 0;
  try {
    for await (const batch of encoder.encode(
      probes.map(({ text, scores }) => ({ ...tokenizer.sentence(text), scores })),
    )) {
      const scored = await scorer.run(batch.flatMap(({ states }) => poolPrefixes(states, [states.length])));
      batch.forEach(({ item }, row) => {
        for (const emotion of DEFAULT_EMOTIONS) {
          error += Math.abs(
            scoreOfLogit(emotion, scorer.logitOf(scored, row, emotion)) - (item.scores[emotion] ?? NaN),
          );
        }
      });
    }
  } finally {
    await Promise.all([encoder.close(), scorer.close()]);
  }
  const mean = error / (probes.length * DEFAULT_EMOTIONS.length);
  if (!(mean <= LARGEST_MEAN_ERROR)) {
    throw new UndertoneError(
      `On this CPU the converted reader's scores are off by ${mean.toFixed(3)}, so it was not kept.`,
    );
  }
}
