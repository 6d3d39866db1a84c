import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ModelStore } from '../../src/models/store/model-store';

/** Serves the real small model on the loopback address. */
export async function hubOfRealModel() {
  const requests: string[] = [];
  const server = createServer(({ url }, response) => {
    requests.push(basename(url));
    createReadStream(join(new ModelStore().backboneFolder('small'), basename(url))).pipe(response);
  });
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { requests, endpoint: `http://127.0.0.1:${server.address().port}` };
}
