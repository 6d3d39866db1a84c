import type { FromWebview, ToWebview } from '../protocol/webview';
import { Panel } from './panel';

declare function acquireVsCodeApi(): { postMessage(message: FromWebview): void };

const host = acquireVsCodeApi();
const panel = new Panel(document.getElementById('app') ?? document.body, (message) => {
  host.postMessage(message);
});

window.addEventListener('message', ({ data }: MessageEvent<ToWebview>) => {
  panel.receive(data);
});
host.postMessage({ kind: 'ready' });
