declare function acquireVsCodeApi(): { postMessage(message: unknown): void };

/** Builds a page that keeps no state of its own, and connects it to the extension. */
export function connect<From, To>(
  Page: new (root: HTMLElement, post: (message: From) => void) => { receive(message: To): void },
): void {
  const host = acquireVsCodeApi();
  const page = new Page(document.getElementById('app') ?? document.body, (message) => {
    host.postMessage(message);
  });
  window.addEventListener('message', ({ data }: MessageEvent<To>) => {
    page.receive(data);
  });
  host.postMessage({ kind: 'ready' });
}
