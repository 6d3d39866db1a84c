import { describeQuality } from '../core/learned';
import type { Job } from '../core/models';
import type { RowSource } from '../core/rows';
import type { Engine } from '../engine/engine';
import { learnEmotion } from '../engine/learning';
import { examplesIn } from '../learning/examples';
import type { ParametersOf, ResultOf, TableMethods } from '../protocol/workers';
import { checkRoom, installLearned } from '../store/learned-emotions';
import { learnedText, parseLearned } from '../store/learned-file';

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
