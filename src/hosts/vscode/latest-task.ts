/** Runs a task for the newest reason only: starting it again aborts the run before. */
export class LatestTask {
  private controller?: AbortController;
  private timer?: NodeJS.Timeout;
  private finished = Promise.resolve();
  private release?: () => void;

  constructor(private readonly task: (signal: AbortSignal) => Promise<void>) {}

  /** Reasons that come within the delay, or in one turn of the event loop, share a run. */
  start(delayMs = 0): void {
    this.dispose();
    const { signal } = (this.controller = new AbortController());
    this.finished = new Promise((resolve) => {
      this.release = resolve;
      this.timer = setTimeout(() => void this.task(signal).finally(resolve), delayMs);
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
