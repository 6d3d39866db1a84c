import { setImmediate } from 'node:timers/promises';
import type { Job } from '../../base/job';
import type { Example, LearnedEmotion } from '../../emotion/learned';
import type { Engine } from '../../models/engine';
import { learn } from './learn';

/** Fits an emotion on the engine's scorer, unless `fitted` already is. It does not install it. */
export async function learnEmotion(
  engine: Engine,
  { name, examples, fitted }: { name: string; examples: readonly Example[]; fitted?: LearnedEmotion },
  job: Job = {},
): Promise<LearnedEmotion> {
  const readerHash = engine.files.hash();
  if (fitted?.readerHash === readerHash) return fitted;
  const scorer = await engine.openScorer(job);
  try {
    return {
      name,
      readerHash,
      ...(await learn(examples, { ...job, scorer, corpus: engine.files.corpus(), pause: setImmediate })),
    };
  } finally {
    await scorer.close();
  }
}
