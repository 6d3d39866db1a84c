import type { FromSummaryView, ToSummaryView } from '../../protocol/summary-view';
import { SummaryPage } from './page';

declare function acquireVsCodeApi(): { postMessage(message: FromSummaryView): void };

const host = acquireVsCodeApi();
const page = new SummaryPage(document.getElementById('app') ?? document.body, (message) => {
  host.postMessage(message);
});

window.addEventListener('message', ({ data }: MessageEvent<ToSummaryView>) => {
  page.receive(data);
});
host.postMessage({ kind: 'ready' });
