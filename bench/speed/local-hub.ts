import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';

/** A line of 250 Mbit/s, on which the small model takes about as long as a turn of typing. */
const BYTES_PER_MS = 31_250;

async function* paced(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let due = performance.now();
  for await (const chunk of chunks) {
    yield chunk;
    due += chunk.length / BYTES_PER_MS;
    if (due > performance.now()) await setTimeout(due - performance.now());
  }
}

/** Serves a model's folder on the loopback address, for `HF_ENDPOINT`. */
export async function startLocalHub(folder: string): Promise<{ endpoint: string; stop(): void }> {
  const server = createServer(({ url = '' }, response) => {
    pipeline(createReadStream(join(folder, basename(url))), paced, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { endpoint: `http://127.0.0.1:${String((server.address() as AddressInfo).port)}`, stop: () => server.close() };
}
