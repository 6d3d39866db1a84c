import { setTimeout } from 'node:timers/promises';
import { itemAt, sum } from '../../base';
import type { Reading, ReadOptions, Scorer } from '../../emotion';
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
 * Deals long lists of texts out among a scorer and processes that have one each. Between its products the scorer runs
 * on one thread, so two scorers on a core each do more than one scorer on two. A reading does not depend on its batch,
 * so the results are one scorer's.
 */
export class ScorerTeam implements Scorer {
  private helpers?: WorkerHost<'helper'>[];

  constructor(
    private readonly own: Scorer,
    private readonly plan: TeamPlan,
    private readonly settings: Omit<WorkerSettings, 'threads'>,
    private readonly folder?: string,
  ) {}

  get pids(): (number | undefined)[] {
    return this.helpers?.map(({ pid }) => pid) ?? [];
  }

  async read(texts: readonly string[], options: ReadOptions): Promise<Reading[]> {
    const lengths = texts.map(({ length }) => length);
    if (sum(lengths) < MIN_CHARACTERS) return this.own.read(texts, options);
    this.helpers ??= Array.from(
      { length: this.plan.helpers },
      () =>
        new WorkerHost('helper', 'resident', {
          settings: () => ({ ...this.settings, threads: this.plan.threads }),
          folder: this.folder,
        }),
    );
    const members = [
      ...this.helpers.map((helper) => (share: string[]) => this.ask(helper, share, options)),
      async (share: string[]) => {
        // A reading blocks this process, so the helpers' requests have to leave first.
        await setTimeout(1);
        return this.own.read(share, options);
      },
    ];
    const shares = deal(lengths, members.length);
    const readings = new Array<Reading>(texts.length);
    await Promise.all(
      members.map(async (read, member) => {
        const share = itemAt(shares, member);
        const results = await read(share.map((index) => itemAt(texts, index)));
        share.forEach((index, at) => (readings[index] = itemAt(results, at)));
      }),
    );
    return readings;
  }

  /** A helper that fails is let go. If the fault lay in the request, it shows again here. */
  private async ask(
    helper: WorkerHost<'helper'>,
    texts: readonly string[],
    { signal, emotions, prefixes }: ReadOptions,
  ): Promise<Reading[]> {
    try {
      return await helper.call('read', { texts, emotions, prefixes }, { signal });
    } catch {
      signal?.throwIfAborted();
      helper.dispose();
      this.helpers = this.helpers?.filter((other) => other !== helper);
      return this.own.read(texts, { signal, emotions, prefixes });
    }
  }
}

/** The longest first, each to the share that has least. */
function deal(lengths: readonly number[], count: number): number[][] {
  const shares = Array.from({ length: count }, () => ({ indices: [] as number[], total: 0 }));
  for (const [index, length] of [...lengths.entries()].sort(([, a], [, b]) => b - a)) {
    const lightest = shares.reduce((least, share) => (share.total < least.total ? share : least));
    lightest.indices.push(index);
    lightest.total += length;
  }
  return shares.map(({ indices }) => indices);
}
