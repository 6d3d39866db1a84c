import { setImmediate } from 'node:timers/promises';
import type { Job } from '../../base';
import type { Example, LearnedEmotion } from '../../emotion';
import type { ModelProvider } from '../../models/provider';
import { checkRoom, installLearned } from '../../models/store/learned-emotions';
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
  checkRoom(store.home, name);
  distinctExamples(examples);
  const readerHash = files.hash();
  const fit = async () =>
    learn(examples, { ...job, scorer: await models.loadScorer(job), corpus: files.corpus(), pause: setImmediate });
  const emotion = fitted?.readerHash === readerHash ? fitted : { name, readerHash, ...(await fit()) };
  await installLearned(store.home, emotion);
  return emotion;
}
