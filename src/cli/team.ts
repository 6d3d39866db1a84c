import { READER_SIZE } from '../core/models';
import type { Engine } from '../engine/engine';
import { planTeam, ReaderTeam } from '../processes/reader-team';
import { roomAt } from '../store/writer-costs';
import { onDemand } from './models-on-demand';

/** A reader that spreads long jobs over the engine's cores. `folder` has the helpers' script. */
export async function openTeam(engine: Engine, offline?: boolean, folder = __dirname): Promise<ReaderTeam> {
  const { home } = engine.store;
  const plan = planTeam(engine.threads, (await roomAt(home)).memory);
  const own = await onDemand(engine, READER_SIZE, offline, (job) => engine.openReader(job, plan.threads));
  return new ReaderTeam(own, plan, { home, readerFolder: engine.readerFolder }, folder);
}
