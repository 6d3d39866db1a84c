import { itemAt, UndertoneError } from '../base';
import { DEFAULT_EMOTIONS } from '../emotion';
import type { PassageReader } from './runtime/passage-reader';
import { scoreOfLogit } from './runtime/score-head';
import type { ParityCase } from './scorer-files';

/** Quantisation moves a score by about 0.002 on average. A wrong integer kernel moves it by far more. */
const MAX_MEAN_ERROR = 0.025;

/** Refuses and closes a scorer that, on this CPU, does not give the scores that PyTorch gave. */
export async function checkParity(reader: PassageReader, parityCases: readonly ParityCase[]): Promise<void> {
  try {
    const mean = await meanError(reader, parityCases);
    if (!(mean <= MAX_MEAN_ERROR))
      throw new UndertoneError(`On this CPU the scorer's scores are off by ${mean.toFixed(3)}, so it is not used.`);
  } catch (error) {
    await reader.close();
    throw error;
  }
}

async function meanError(reader: PassageReader, parityCases: readonly ParityCase[]): Promise<number> {
  let error = 0;
  for await (const { scored, places } of reader.read(parityCases, {}))
    for (const { index, whole } of places)
      for (const emotion of DEFAULT_EMOTIONS) {
        const score = scoreOfLogit(emotion, reader.scoreHead.logitOf(scored, whole, emotion));
        error += Math.abs(score - (itemAt(parityCases, index).scores[emotion] ?? NaN));
      }
  return error / (parityCases.length * DEFAULT_EMOTIONS.length);
}
