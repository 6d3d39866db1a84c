import { setImmediate, setTimeout } from 'node:timers/promises';
import { unlessAborted } from './job';

const PRIORITIES = ['cursor', 'visible', 'background'] as const;

export type Priority = (typeof PRIORITIES)[number];

/** Runs one task at a time, the most urgent first. Tasks must be short, since a running one is never interrupted. */
export class PriorityQueue {
  private readonly waiting: { rank: number; start: () => Promise<void> }[] = [];
  private draining = false;

  /** It rejects as soon as the signal is aborted. A waiting task is then never started, and a running one keeps its turn. */
  run<T>(priority: Priority, signal: AbortSignal | undefined, task: () => Promise<T>): Promise<T> {
    const result = new Promise<T>((resolve, reject) => {
      const checked = async () => {
        signal?.throwIfAborted();
        return task();
      };
      this.waiting.push({ rank: PRIORITIES.indexOf(priority), start: () => checked().then(resolve, reject) });
      if (!this.draining) void this.drain();
    });
    return unlessAborted(result, signal);
  }

  private async drain(): Promise<void> {
    this.draining = true;
    while (this.waiting.length > 0) {
      // Messages are handled one to a turn of the event loop. A pause lets all that came during a run take effect.
      await (this.waiting.some(({ rank }) => rank === 0) ? setImmediate() : setTimeout(2));
      this.waiting.sort((a, b) => a.rank - b.rank);
      await this.waiting.shift()?.start();
    }
    this.draining = false;
  }
}
