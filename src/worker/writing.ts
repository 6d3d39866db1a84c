/** The process that rewrites and completes. It has a reader of its own, so that hints keep up while it works. */
import { passageOf } from '../analysis/passage';
import { checkPassage, complete, rewrite } from '../analysis/proposals';
import type { ModelSize } from '../core/models';
import type { Engine } from '../engine/engine';
import type { WritingMethods } from '../protocol/workers';
import { PriorityQueue } from './priority-queue';
import { engineOfWorker, serve } from './serve';
import { dieWithParent } from './watchdog';

let engine: Engine | undefined;
let reader: Awaited<ReturnType<Engine['openReader']>> | undefined;
let loaded: { size: ModelSize; writer: Awaited<ReturnType<Engine['openWriter']>> } | undefined;
const queue = new PriorityQueue();

dieWithParent();
serve<WritingMethods>({
  propose: ({ kind, source, format, before, aim, writer: size }, job) =>
    queue.run('cursor', job.signal, async () => {
      const passage = passageOf(source, format);
      checkPassage(passage);
      engine ??= engineOfWorker(false);
      if (loaded?.size !== size) {
        await loaded?.writer.close();
        loaded = undefined;
        loaded = { size, writer: await engine.openWriter(size, job) };
      }
      reader ??= await engine.openReader(job);
      const models = { reader, writer: loaded.writer };
      return kind === 'rewrite' ? rewrite(models, passage, aim, job) : complete(models, passage, before, aim, job);
    }),
});
