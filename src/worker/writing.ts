/** The process that rewrites and completes. It has a reader of its own, so that hints keep up while it works. */
import type { Models } from '../core/language-models';
import type { Job, ModelSize } from '../core/models';
import type { Engine } from '../engine/engine';
import type { WritingMethods } from '../protocol/workers';
import { complete } from '../writing/complete';
import { checkPassage, passageOf } from '../writing/passage';
import { rewrite } from '../writing/rewrite';
import { PriorityQueue } from './priority-queue';
import { engineOfWorker, serve } from './serve';
import { dieWithParent } from './watchdog';

let engine: Engine | undefined;
let reader: Awaited<ReturnType<Engine['openReader']>> | undefined;
let loaded: { size: ModelSize; writer: Awaited<ReturnType<Engine['openWriter']>> } | undefined;
const queue = new PriorityQueue();

async function modelsOf(size: ModelSize, job: Job): Promise<Models> {
  engine ??= engineOfWorker(false);
  if (loaded?.size !== size) {
    await loaded?.writer.close();
    loaded = undefined;
    job.onProgress?.({ activity: `Loading the ${size} writer`, done: 0, total: 1, unit: 'steps' });
    loaded = { size, writer: await engine.openWriter(size, job) };
  }
  reader ??= await engine.openReader(job);
  return { reader, writer: loaded.writer };
}

dieWithParent();
serve<WritingMethods>({
  load: ({ writer }, job) =>
    queue.run('cursor', job.signal, async () => {
      await modelsOf(writer, job);
      return null;
    }),
  propose: ({ kind, source, format, frame, wishes, aim, writer }, job) =>
    queue.run('cursor', job.signal, async () => {
      const passage = passageOf(source, format, frame);
      checkPassage(passage);
      return (kind === 'rewrite' ? rewrite : complete)(await modelsOf(writer, job), passage, aim, wishes, job);
    }),
});
