import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Serves a backbone's folder on the loopback address, once `mayAnswer` has resolved. */
export async function hubOf(backboneFolder, mayAnswer = Promise.resolve()) {
  const requests: string[] = [];
  const server = createServer(async ({ url }, response) => {
    requests.push(basename(url));
    await mayAnswer;
    createReadStream(join(backboneFolder, basename(url))).pipe(response);
  });
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, requests, endpoint: `http://127.0.0.1:${server.address().port}` };
}
