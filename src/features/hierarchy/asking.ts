import type { Job } from '../../base/job';
import { sum } from '../../base/lists';
import { GRAPH_VERSIONS } from '../../models/graph';
import type { ModelSize } from '../../models/sizes';
import { AnswerLog } from '../../models/store/answer-log';
import type { ModelStore } from '../../models/store/model-store';
import type { Answer, Questions } from './word-chances';

export interface Asker {
  readonly store: ModelStore;
  readonly size: ModelSize;
  /** `answersTo`, with that generator. */
  readonly answer: (prompts: readonly string[], floor: number, signal?: AbortSignal) => Promise<Answer[]>;
}

/** The answers to each batch. A run that was stopped goes on where it was. */
export async function ask(asker: Asker, { activity, batches, floor }: Questions, job: Job): Promise<Answer[][]> {
  const { store, size } = asker;
  const identity = [store.describe(size).revision, GRAPH_VERSIONS.generator, floor, batches];
  const log = await AnswerLog.open<Answer[]>(store.home, identity);
  const answers: Answer[][] = [];
  const times: number[] = [];
  for (const [done, prompts] of batches.entries()) {
    let answer = log.known.get(done);
    if (!answer) {
      const secondsLeft = times.length > 0 ? (sum(times) / times.length / 1000) * (batches.length - done) : undefined;
      job.onProgress?.({ activity, done, total: batches.length, unit: 'steps', secondsLeft });
      const start = Date.now();
      answer = await asker.answer(prompts, floor, job.signal);
      times.push(Date.now() - start);
      await log.add(done, answer);
    }
    answers.push(answer);
  }
  return answers;
}
