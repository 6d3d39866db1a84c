import { setTimeout } from 'node:timers/promises';
import { sumOf } from '../../base';
import type { Passage, Reading, ReadOptions, Scorer } from '../../emotion';
import type { WorkerSettings } from './methods';
import { WorkerHost } from './worker-host';

/** Less than this is read before a helper could have started. */
const MIN_CHARACTERS = 10_000;
const MAX_MEMBERS = 4;
const BYTES_PER_MEMBER = 0.3e9;

export interface TeamPlan {
  readonly helpers: number;
  /** For each member. */
  readonly threads: number;
}

/** A team takes at most half of the memory that is free. */
export function planTeam(cores: number, freeBytes: number): TeamPlan {
  const most = Math.max(1, Math.min(cores, MAX_MEMBERS, Math.floor(freeBytes / 2 / BYTES_PER_MEMBER)));
  const threads = Math.ceil(cores / most);
  return { helpers: Math.floor(cores / threads) - 1, threads };
}

/**
 * Deals long lists of passages out among a scorer and processes that have one each. Between its products the scorer runs
 * on one thread, so two scorers on a core each do more than one scorer on two. A reading does not depend on its batch,
 * so the results are one scorer's.
 */
export class ScorerTeam implements Scorer {
  private helpers?: WorkerHost<'helper'>[];
  private readings = 0;

  constructor(
    private readonly own: Scorer,
    private readonly plan: TeamPlan,
    private readonly settings: Omit<WorkerSettings, 'threads'>,
    private readonly folder?: string,
  ) {}

  get pids(): (number | undefined)[] {
    return this.helpers?.map(({ pid }) => pid) ?? [];
  }

  async read(passages: readonly Passage[], options: ReadOptions): Promise<Reading[]> {
    if (sumOf(passages, ({ text }) => text.length) < MIN_CHARACTERS) return this.own.read(passages, options);
    this.helpers ??= Array.from(
      { length: this.plan.helpers },
      () =>
        new WorkerHost('helper', 'resident', {
          settings: () => ({ ...this.settings, threads: this.plan.threads }),
          folder: this.folder,
        }),
    );
    const members = [
      ...this.helpers.map((helper) => (share: Passage[]) => this.ask(helper, share, options)),
      async (share: Passage[]) => {
        // A reading blocks this process, so the helpers' requests have to leave first.
        await setTimeout(1);
        return this.own.read(share, options);
      },
    ];
    // Whoever read the end of the last list has the notes that the start of this one needs.
    if (this.readings++ % 2 === 1) members.reverse();
    const shares = divide(passages, members.length);
    return (await Promise.all(members.map((read, member) => read(shares[member] ?? [])))).flat();
  }

  /** A helper that fails is let go. If the fault lay in the request, it shows again here. */
  private async ask(
    helper: WorkerHost<'helper'>,
    passages: readonly Passage[],
    { signal, emotions, prefixes }: ReadOptions,
  ): Promise<Reading[]> {
    try {
      return await helper.call('read', { passages, emotions, prefixes }, { signal });
    } catch {
      signal?.throwIfAborted();
      helper.dispose();
      this.helpers = this.helpers?.filter((other) => other !== helper);
      return this.own.read(passages, { signal, emotions, prefixes });
    }
  }
}

/** Into stretches of about the same length. Neighbours stay together, since each is the next one's context. */
function divide(passages: readonly Passage[], count: number): Passage[][] {
  const shares = Array.from({ length: count }, (): Passage[] => []);
  const total = sumOf(passages, ({ text }) => text.length);
  let before = 0;
  for (const passage of passages) {
    shares[Math.min(count - 1, Math.floor((count * before) / total))]?.push(passage);
    before += passage.text.length;
  }
  return shares;
}
