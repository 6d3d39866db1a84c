declare function acquireVsCodeApi(): { postMessage(message: unknown): void; setState(state: unknown): void };

/** Builds a page, and connects it to the extension. The editor keeps a saved state, and hands it back after a reload. */
export function connect(
  Page: new (root: HTMLElement, post: (message: unknown) => void) => { receive(message: never): void },
): void {
  const host = acquireVsCodeApi();
  const page = new Page(document.getElementById('app') ?? document.body, (message) => host.postMessage(message));
  window.addEventListener('message', ({ data }: MessageEvent<{ kind: string; state?: unknown }>) => {
    if (data.kind === 'save') host.setState(data.state);
    else page.receive(data as never);
  });
  host.postMessage({ kind: 'ready' });
}
