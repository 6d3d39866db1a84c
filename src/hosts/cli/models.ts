import { join } from 'node:path';
import { InputError, type Job } from '../../base';
import type { ContextMode } from '../../emotion';
import { Engine } from '../../models/engine';
import { ModelProvider } from '../../models/provider';
import type { ModelName } from '../../models/sizes';
import { ModelStore } from '../../models/store/model-store';
import { fetchThroughProxy } from '../../models/store/proxy';
import { roomAt } from '../../models/store/writer-costs';
import { planTeam, ScorerTeam } from '../rpc/scorer-team';
import { say, showProgress } from './terminal';

export const WITH_PROGRESS: Job = { onProgress: showProgress };

export function createEngine(context?: ContextMode): Engine {
  const store = new ModelStore({ fetch: fetchThroughProxy });
  return new Engine({
    store,
    scorerFolder: join(__dirname, '..', 'models', 'reader'),
    threads: threadsAllowed(),
    context,
  });
}

function threadsAllowed(): number | undefined {
  const given = process.env.UNDERTONE_THREADS;
  if (!given) return undefined;
  if (/^[1-9]\d{0,2}$/.test(given)) return Number(given);
  throw new InputError(`UNDERTONE_THREADS is "${given}". It must be a whole number from 1 to 999.`);
}

/** Models that are fetched when they are needed, and a scorer that spreads long jobs over the engine's cores. */
export class CliModels extends ModelProvider {
  private team?: ScorerTeam;

  /** `folder` has the helpers' script. */
  constructor(
    { offline, context }: { readonly offline?: boolean; readonly context?: ContextMode } = {},
    engine = createEngine(context),
    private readonly folder?: string,
  ) {
    const remedyFor = (size: ModelName) =>
      `--offline forbids a download. Run "undertone models fetch ${size}" or "undertone models import FOLDER".`;
    super(engine, { ...WITH_PROGRESS, mayFetch: !offline, remedyFor, onWarning: say });
  }

  override async openScorer(): Promise<ScorerTeam> {
    if (this.team) return this.team;
    const {
      store: { home, choice },
      scorerFolder,
      threads,
      context,
    } = this.engine;
    const plan = planTeam(threads, (await roomAt(home)).memory);
    return (this.team = new ScorerTeam(
      await this.loadScorer({}, plan.threads),
      plan,
      { ...choice, scorerFolder, context },
      this.folder,
    ));
  }
}
