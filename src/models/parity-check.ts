import { UndertoneError } from '../base';
import { DEFAULT_EMOTIONS } from '../emotion';
import type { ScoringParts } from './runtime/onnx-scorer';
import { poolPrefixes } from './runtime/features';
import { scoreOfLogit } from './runtime/score-head';
import type { ParityCase } from './scorer-files';

/** Quantisation moves a score by about 0.002 on average. A wrong integer kernel moves it by far more. */
const MAX_MEAN_ERROR = 0.025;

/** Refuses a freshly converted scorer that, on this CPU, does not give the scores that PyTorch gave. Closes the parts. */
export async function checkParity(
  { tokenizer, encoder, scoreHead }: ScoringParts,
  parityCases: readonly ParityCase[],
): Promise<void> {
  let error = 0;
  try {
    for await (const batch of encoder.encode(
      parityCases.map(({ text, scores }) => ({ ...tokenizer.sentence(text), scores })),
    )) {
      const scored = await scoreHead.run(batch.flatMap(({ states }) => poolPrefixes(states, [states.length])));
      batch.forEach(({ item }, row) => {
        for (const emotion of DEFAULT_EMOTIONS) {
          error += Math.abs(
            scoreOfLogit(emotion, scoreHead.logitOf(scored, row, emotion)) - (item.scores[emotion] ?? NaN),
          );
        }
      });
    }
  } finally {
    await Promise.all([encoder.close(), scoreHead.close()]);
  }
  const mean = error / (parityCases.length * DEFAULT_EMOTIONS.length);
  if (!(mean <= MAX_MEAN_ERROR)) {
    throw new UndertoneError(
      `On this CPU the converted scorer's scores are off by ${mean.toFixed(3)}, so it was not kept.`,
    );
  }
}
