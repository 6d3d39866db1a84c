import { setImmediate } from 'node:timers/promises';
import type { Example, LearnedEmotion } from '../core/learned';
import type { Job } from '../core/models';
import { learn } from '../learning/learn';
import type { Engine } from './engine';

/** Fits an emotion on the engine's reader, unless `fitted` already is. It does not install it. */
export async function learnEmotion(
  engine: Engine,
  { name, examples, fitted }: { name: string; examples: readonly Example[]; fitted?: LearnedEmotion },
  job: Job = {},
): Promise<LearnedEmotion> {
  const readerHash = engine.files.hash();
  if (fitted?.readerHash === readerHash) return fitted;
  const reader = await engine.openReader(job);
  try {
    return {
      name,
      readerHash,
      ...(await learn(examples, { ...job, reader, corpus: engine.files.corpus(), pause: setImmediate })),
    };
  } finally {
    await reader.close();
  }
}
