import { isRoutine } from '../../base/log';
import { logInBackground } from './notifications';

/** Runs a task for the newest reason only: starting it again aborts the run before. */
export class LatestTask {
  private controller?: AbortController;
  private timer?: NodeJS.Timeout;
  private finished = Promise.resolve();
  private release?: () => void;

  /** `onFailure` is not told of a run that was aborted, or that only had no answer. */
  constructor(
    private readonly task: (signal: AbortSignal) => Promise<void>,
    private readonly onFailure?: (error: unknown) => void,
  ) {}

  /** Reasons that come within the delay, or in one turn of the event loop, share a run. */
  start(delayMs = 0): void {
    this.begin((run) => (this.timer = setTimeout(run, delayMs)));
  }

  /** Without waiting for a timer: only reasons that come in one call stack share a run. */
  startNow(): void {
    this.begin(queueMicrotask);
  }

  private begin(schedule: (run: () => void) => void): void {
    this.dispose();
    const { signal } = (this.controller = new AbortController());
    this.finished = new Promise((resolve) => {
      this.release = resolve;
      const fail = (error: unknown) => {
        if (signal.aborted || isRoutine(error)) return;
        logInBackground(error);
        this.onFailure?.(error);
      };
      schedule(() => {
        if (!signal.aborted) void this.task(signal).catch(fail).finally(resolve);
      });
    });
  }

  /** Resolves once no run is waiting or going. */
  async idle(): Promise<void> {
    for (let awaited; awaited !== this.finished;) await (awaited = this.finished);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.controller?.abort();
    this.release?.();
  }
}
