declare function acquireVsCodeApi(): { postMessage(message: unknown): void };

/** Builds a page that keeps no state of its own, and connects it to the extension. */
export function connect(
  Page: new (root: HTMLElement, post: (message: unknown) => void) => { receive(message: never): void },
): void {
  const host = acquireVsCodeApi();
  const page = new Page(document.getElementById('app') ?? document.body, (message) => {
    host.postMessage(message);
  });
  window.addEventListener('message', ({ data }: MessageEvent<unknown>) => {
    page.receive(data as never);
  });
  host.postMessage({ kind: 'ready' });
}
