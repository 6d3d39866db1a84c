import * as vscode from 'vscode';
import { describeAmount, type Job, type Progress } from '../../base';
import { Owner } from './owner';

const MIN_INTERVAL_MS = 150;

/** The long work under way, for the status item. */
export class Activities extends Owner {
  private readonly running = new Map<symbol, Progress>();
  private readonly changed = this.own(new vscode.EventEmitter<void>());
  readonly onDidChange = this.changed.event;

  /** The latest to have started, of those that have reported. */
  get current(): Progress | undefined {
    return [...this.running.values()].at(-1);
  }

  async track<T>(job: Job, work: (job: Job) => Promise<T>): Promise<T> {
    const key = Symbol();
    let [reported, over] = [0, false];
    const onProgress = (progress: Progress) => {
      if (over || (progress.activity === this.running.get(key)?.activity && Date.now() - reported < MIN_INTERVAL_MS))
        return;
      reported = Date.now();
      this.running.set(key, progress);
      this.changed.fire();
      job.onProgress?.(progress);
    };
    try {
      return await work({ signal: job.signal, onProgress });
    } finally {
      over = true;
      if (this.running.delete(key)) this.changed.fire();
    }
  }

  /** Also shows a notification that can cancel the work. Undefined if it did. */
  async notify<T>(work: (job: Job) => Promise<T>): Promise<T | undefined> {
    const options = { location: vscode.ProgressLocation.Notification, title: 'Undertone', cancellable: true };
    return vscode.window.withProgress(options, async (notification, token) => {
      let shown = 0;
      const onProgress = (progress: Progress) => {
        const percent = (100 * progress.done) / Math.max(progress.total, 1);
        notification.report({
          message: `${progress.activity}: ${describeAmount(progress)}`,
          increment: percent - shown,
        });
        shown = percent;
      };
      try {
        return await this.track({ signal: signalOf(token), onProgress }, work);
      } catch (error) {
        if (token.isCancellationRequested) return undefined;
        throw error;
      }
    });
  }
}

export function signalOf(token: vscode.CancellationToken): AbortSignal {
  const controller = new AbortController();
  if (token.isCancellationRequested) controller.abort();
  token.onCancellationRequested(() => controller.abort());
  return controller.signal;
}
