import type { Job } from '../../../base/job';
import type { RowSource } from '../../../documents/table/rows';
import { describeQuality } from '../../../emotion/learned';
import { examplesIn } from '../../../features/learning/examples';
import { learnEmotion } from '../../../features/learning/service';
import type { Engine } from '../../../models/engine';
import { checkRoom, installLearned } from '../../../models/store/learned-emotions';
import { learnedText, parseLearned } from '../../../models/store/learned-file';
import type { ParametersOf, ResultOf, TableMethods } from '../methods';

/** Fits an emotion on the open table, or on the examples in an emotion's file, and installs it. */
export async function learnFrom(
  engine: Engine,
  request: ParametersOf<TableMethods['learn']>,
  openTable: (choice: { column: string; sheet?: string }) => Promise<RowSource>,
  job: Job,
): Promise<ResultOf<TableMethods['learn']>> {
  const { notices, ...given } =
    'text' in request
      ? { ...parseLearned(request.text, request.file), notices: [] }
      : { name: request.name, ...(await examplesIn(await openTable(request), request)) };
  checkRoom(engine.store.home, given.name);
  const emotion = await learnEmotion(engine, given, job);
  await installLearned(engine.store.home, emotion);
  return { name: emotion.name, text: learnedText(emotion), lines: [...describeQuality(emotion.quality), ...notices] };
}
