import type { Engine } from '../../models/engine';
import { SCORER_SIZE } from '../../models/sizes';
import { roomAt } from '../../models/store/writer-costs';
import { planTeam, ScorerTeam } from '../rpc/scorer-team';
import { onDemand } from './models-on-demand';

/** A scorer that spreads long jobs over the engine's cores. `folder` has the helpers' script. */
export async function openTeam(engine: Engine, offline?: boolean, folder = __dirname): Promise<ScorerTeam> {
  const { home } = engine.store;
  const plan = planTeam(engine.threads, (await roomAt(home)).memory);
  const own = await onDemand(engine, SCORER_SIZE, offline, (job) => engine.openScorer(job, plan.threads));
  return new ScorerTeam(own, plan, { home, scorerFolder: engine.scorerFolder }, folder);
}
