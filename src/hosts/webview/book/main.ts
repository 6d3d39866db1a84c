import type { BookState, FromBookView, ToBookView } from './messages';
import { BookPage } from './page';

declare function acquireVsCodeApi(): { postMessage(message: FromBookView): void; setState(state: BookState): void };

const host = acquireVsCodeApi();
const page = new BookPage(document.getElementById('app') ?? document.body, (message) => {
  host.postMessage(message);
});

window.addEventListener('message', ({ data }: MessageEvent<ToBookView>) => {
  if (data.kind === 'state') host.setState(data.state);
  page.receive(data);
});
host.postMessage({ kind: 'ready' });
