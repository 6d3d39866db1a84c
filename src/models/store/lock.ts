import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readlink, stat, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { codeOf } from '../../base';
import { removeTree, undefinedIfAbsent } from './disk';
import { pause } from './pause';

const POLL_MS = 100;
const SILENCE_MS = 20_000;
const BEATS_PER_SILENCE = 10;
const SPACE_DIGITS = 12;
const CLAIM_NAME = /^(?<space>[0-9a-f]+)-(?<pid>\d+)-/;

/** Runs on a thread of its own, because a model run can block the holder's event loop for minutes. */
const HEARTBEAT = `
  const { path, interval } = require('node:worker_threads').workerData;
  setInterval(() => {
    try { require('node:fs').utimesSync(path, new Date(), new Date()); } catch {}
  }, interval);`;

export interface LockOptions {
  readonly signal?: AbortSignal;
  /** Called on each look at a lock that someone else holds. */
  readonly onWait?: () => void | Promise<void>;
  /** Called when the holder is known to be alive, and not only awaited. If it throws, the wait ends. */
  readonly onHeld?: () => void;
  /** How long a holder's heartbeat may stop before it counts as dead. */
  readonly silenceMs?: number;
}

/**
 * Runs `work` while no other process or caller holds the lock kept in `folder`.
 *
 * A contender writes a claim with a unique name, and holds the lock if it then sees no other; otherwise it withdraws
 * and tries again. As names never recur, clearing a dead claim cannot remove a live one, which is the race in every
 * lock made of a single file.
 */
export async function withLock<T>(folder: string, work: () => Promise<T>, options: LockOptions = {}): Promise<T> {
  const { signal, onWait, onHeld, silenceMs = SILENCE_MS } = options;
  const space = await processSpace();
  const rivals = new Rivals(folder, space, silenceMs);
  for (;;) {
    signal?.throwIfAborted();
    await mkdir(folder, { recursive: true });
    if (await rivals.anyAlive()) {
      if (rivals.hasSeenLife) onHeld?.();
      await onWait?.();
    } else {
      const name = `${space}-${process.pid}-${randomUUID()}`;
      const claim = join(folder, name);
      try {
        // The last holder may have removed the folder just now.
        const isClaimed = await writeFile(claim, '').then(() => true, undefinedIfAbsent);
        if (isClaimed && !(await rivals.anyAlive(name)))
          return await whileBeating(claim, silenceMs / BEATS_PER_SILENCE, work);
      } finally {
        await removeTree(claim);
      }
    }
    // The jitter parts contenders that claimed at the same moment.
    await pause(POLL_MS * (1 + Math.random()), signal);
  }
}

async function whileBeating<T>(path: string, interval: number, work: () => Promise<T>): Promise<T> {
  const heart = new Worker(HEARTBEAT, { eval: true, execArgv: [], workerData: { path, interval } });
  // Without a heartbeat the lock still holds for the length of the silence, so the work goes on.
  heart.on('error', () => undefined);
  try {
    return await work();
  } finally {
    await heart.terminate();
  }
}

/** Names the set of processes whose ids mean something here: not another machine's, container's or Flatpak's. */
async function processSpace(): Promise<string> {
  const namespace = await readlink('/proc/self/ns/pid').catch(() => '');
  return createHash('sha256').update(`${hostname()} ${namespace}`).digest('hex').slice(0, SPACE_DIGITS);
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return true;
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/** Watches the other claims on a lock, and clears those whose owners have died. */
class Rivals {
  /** Whether the last look found proof of life. A claim that was left in another container gives none. */
  hasSeenLife = false;
  private readonly lastSeen = new Map<string, { beat: number; silentLooks: number }>();

  constructor(
    private readonly folder: string,
    private readonly space: string,
    private readonly silenceMs: number,
  ) {}

  async anyAlive(ownClaim?: string): Promise<boolean> {
    let found = false;
    this.hasSeenLife = false;
    for (const name of (await readdir(this.folder).catch(undefinedIfAbsent)) ?? []) {
      if (name === ownClaim || !CLAIM_NAME.test(name)) continue;
      if (await this.isAlive(name)) found = true;
      else await removeTree(join(this.folder, name));
    }
    return found;
  }

  private async isAlive(name: string): Promise<boolean> {
    const owner = CLAIM_NAME.exec(name)?.groups;
    if (owner?.space === this.space && !isRunning(Number(owner.pid))) return false;
    // A process id may have been reused, so a running one proves nothing without a heartbeat.
    const beat = (await stat(join(this.folder, name)).catch(undefinedIfAbsent))?.mtimeMs;
    if (beat === undefined) return false;
    // Counting looks, not reading a clock, keeps a holder alive through a laptop's sleep or a file server's skew.
    const last = this.lastSeen.get(name);
    const silentLooks = last?.beat === beat ? last.silentLooks + 1 : 0;
    const isNeighbour = owner?.space === this.space && Number(owner.pid) !== process.pid;
    if ((last && last.beat !== beat) || (isNeighbour && Date.now() - beat < this.silenceMs)) this.hasSeenLife = true;
    this.lastSeen.set(name, { beat, silentLooks });
    return silentLooks * POLL_MS < this.silenceMs;
  }
}
