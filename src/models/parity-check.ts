import { itemAt, UndertoneError } from '../base';
import { DEFAULT_EMOTIONS } from '../emotion';
import type { PassageReader } from './runtime/passage-reader';
import { scoreOfLogit } from './runtime/score-head';
import type { ParityCase } from './scorer-files';

/** Quantisation moves a score by about 0.002 on average. A wrong integer kernel moves it by far more. */
const MAX_MEAN_ERROR = 0.025;

/** Refuses a freshly converted scorer that, on this CPU, does not give the scores that PyTorch gave. Closes it. */
export async function checkParity(reader: PassageReader, parityCases: readonly ParityCase[]): Promise<void> {
  let error = 0;
  try {
    for await (const { scored, places } of reader.read(parityCases, {}))
      for (const { index, whole } of places)
        for (const emotion of DEFAULT_EMOTIONS) {
          const score = scoreOfLogit(emotion, reader.scoreHead.logitOf(scored, whole, emotion));
          error += Math.abs(score - (itemAt(parityCases, index).scores[emotion] ?? NaN));
        }
  } finally {
    await reader.close();
  }
  const mean = error / (parityCases.length * DEFAULT_EMOTIONS.length);
  if (!(mean <= MAX_MEAN_ERROR)) {
    throw new UndertoneError(
      `On this CPU the converted scorer's scores are off by ${mean.toFixed(3)}, so it was not kept.`,
    );
  }
}
