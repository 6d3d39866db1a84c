import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { filesUnder } from '../../../../src/models/store/disk';
import { ROOT, scratchFolder, unconvertedStore } from '../../../support/models';

const { createUndertone } = await import(join(ROOT, 'dist', 'index.js'));

it('rejects a library call that is aborted in a download, and the one behind it, and hangs up', async () => {
  const server = createServer((_, response) => response.write('{'));
  onTestFinished(() => void (server.close().closeAllConnections(), vi.unstubAllEnvs()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}`);
  const undertone = createUndertone({ home: scratchFolder() });
  const [first, second] = [new AbortController(), new AbortController()];
  const [downloading, waiting] = [first, second].map(({ signal }) => undertone.score(['Hi.'], { signal }));
  const [, response] = await once(server, 'request');
  const hungUp = once(response, 'close');
  second.abort(new Error('Second'));
  await expect(waiting).rejects.toThrow('Second');
  first.abort(new Error('First'));
  await expect(downloading).rejects.toThrow('First');
  await Promise.all([hungUp, undertone.close()]);
});

it('rejects a library call that is aborted in a conversion, which goes no further', async () => {
  const [controller, steps] = [new AbortController(), []];
  const onProgress = ({ activity, done }) => {
    // From a timer, which a conversion in this process would hold up.
    if (activity.startsWith('Preparing') && steps.push(done) === 1)
      setTimeout(() => controller.abort(new Error('Enough')));
  };
  const store = unconvertedStore();
  const undertone = createUndertone({ home: store.home, offline: true, onProgress });
  await expect(undertone.score(['Hi.'], { signal: controller.signal })).rejects.toThrow('Enough');
  await undertone.close();
  expect(steps.length).toBeLessThan(4);
  expect((await filesUnder(join(store.home, 'graphs'))).filter(({ name }) => name.includes('reader-'))).toEqual([]);
});
