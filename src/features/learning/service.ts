import { setImmediate } from 'node:timers/promises';
import type { Job } from '../../base';
import type { Example, LearnedEmotion } from '../../emotion';
import type { ModelProvider } from '../../models/provider';
import { distinctExamples } from './examples';
import { learn } from './learn';

export { examplesIn } from './examples';

/** Fits an emotion on the scorer, unless `fitted` already is, and installs it. */
export async function learnEmotion(
  models: ModelProvider,
  { name, examples, fitted }: { name: string; examples: readonly Example[]; fitted?: LearnedEmotion },
  job: Job = {},
): Promise<LearnedEmotion> {
  const { files, store } = models.engine;
  // These refusals come before any download.
  store.emotions.checkRoom(name);
  distinctExamples(examples);
  const readerHash = files.hash();
  const fit = async () =>
    learn(examples, { ...job, scorer: await models.loadScorer(job), corpus: files.corpus(), pause: setImmediate });
  const emotion = fitted?.readerHash === readerHash ? fitted : { name, readerHash, ...(await fit()) };
  await store.emotions.install(emotion);
  return emotion;
}

/** Fits again, from their examples, those of some emotions that were learned with another scorer. By default it is all. */
export async function refitLearned(models: ModelProvider, wanted?: readonly unknown[], job: Job = {}): Promise<void> {
  const outdated = models.engine.catalog.outdated.filter(({ name }) => wanted?.includes(name) ?? true);
  if (outdated.length === 0) return;
  try {
    for (const emotion of outdated) {
      const activity = `Fitting “${emotion.name}” to the new scorer`;
      await learnEmotion(models, emotion, {
        signal: job.signal,
        onProgress: (progress) =>
          job.onProgress?.({ ...progress, activity: `${activity}: ${progress.activity.toLowerCase()}` }),
      });
    }
  } finally {
    await models.takeInEmotions();
  }
}
