import type { Engine } from '../../models/engine';
import { READER_SIZE } from '../../models/sizes';
import { roomAt } from '../../models/store/writer-costs';
import { planTeam, ReaderTeam } from '../rpc/scorer-team';
import { onDemand } from './models-on-demand';

/** A reader that spreads long jobs over the engine's cores. `folder` has the helpers' script. */
export async function openTeam(engine: Engine, offline?: boolean, folder = __dirname): Promise<ReaderTeam> {
  const { home } = engine.store;
  const plan = planTeam(engine.threads, (await roomAt(home)).memory);
  const own = await onDemand(engine, READER_SIZE, offline, (job) => engine.openReader(job, plan.threads));
  return new ReaderTeam(own, plan, { home, readerFolder: engine.readerFolder }, folder);
}
