import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import type { ModelSize } from '../../../../src/models/sizes';
import { MANIFEST, type Manifest, type ManifestEntry } from '../../../../src/models/store/manifest';
import { ModelStore } from '../../../../src/models/store/model-store';

export const WEIGHTS = 'model.safetensors';

const noise = (seed: string, outputLength: number): Buffer =>
  createHash('shake256', { outputLength }).update(seed).digest();

const filesOf = (size: ModelSize, bytes: number): Record<string, Buffer> => ({
  'config.json': Buffer.from(`{"size":"${size}"}`),
  'tokenizer.json': Buffer.from('{"shared":true}'),
  [WEIGHTS]: noise(size, bytes),
});

export const FILES = {
  small: filesOf('small', 200_000),
  medium: filesOf('medium', 3000),
  large: filesOf('large', 4000),
};
export const SMALL_WEIGHTS = FILES.small[WEIGHTS];

const entryOf = (size: ModelSize): ManifestEntry => ({
  repo: `tiny/${size}`,
  revision: 'abc123',
  licence: 'MIT',
  files: Object.entries(FILES[size]).map(([name, content]) => ({
    name,
    bytes: content.length,
    sha256: createHash('sha256').update(content).digest('hex'),
  })),
});

export const TINY_MANIFEST: Manifest = {
  ...MANIFEST,
  small: entryOf('small'),
  medium: entryOf('medium'),
  large: entryOf('large'),
};

export type Handler = (request: IncomingMessage, response: ServerResponse, content: Buffer) => void;

function beginRange(request: IncomingMessage, response: ServerResponse, content: Buffer): Buffer {
  const from = Number(/^bytes=(\d+)-$/.exec(request.headers.range ?? '')?.[1] ?? 0);
  if (from > 0) response.setHeader('content-range', `bytes ${from}-${content.length - 1}/${content.length}`);
  response.writeHead(from > 0 ? 206 : 200, { 'content-length': content.length - from });
  return content.subarray(from);
}

export const serve: Handler = (request, response, content) => {
  response.end(beginRange(request, response, content));
};

/** Promises the rest of the file and sends `bytes` of it. */
export const hangAfter =
  (bytes: number): Handler =>
  (request, response, content) => {
    response.write(beginRange(request, response, content).subarray(0, bytes));
  };

/** Breaks the connection once the client has saved `bytes` more, as `fetch` drops what is unread at a break. */
export const breakAfter =
  (bytes: number, path: string): Handler =>
  (request, response, content) => {
    const rest = beginRange(request, response, content);
    if (rest.length <= bytes) return void response.end(rest);
    response.write(rest.subarray(0, bytes));
    const saved = async () => (await stat(`${path}.partial`)).size === content.length - rest.length + bytes;
    void vi.waitUntil(saved, { interval: 5, timeout: 60_000 }).finally(() => response.destroy());
  };

export async function temporaryFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'undertone-store-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty store and a hub on the loopback address. `hub.weights` decides how the weights are served. */
export async function storeWithHub(stallMs = 60_000) {
  const hub = { weights: serve, requests: 0, ranges: [] as (string | undefined)[] };
  const server = createServer((request, response) => {
    const [, size, name] = /^\/tiny\/(\w+)\/resolve\/abc123\/([^?]+)/.exec(request.url ?? '') ?? [];
    hub.requests++;
    if (name === WEIGHTS) hub.ranges.push(request.headers.range);
    (name === WEIGHTS ? hub.weights : serve)(request, response, FILES[size as ModelSize][name]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = (): void => {
    server.close().closeAllConnections();
  };
  onTestFinished(close);
  const options = {
    home: join(await temporaryFolder(), 'store'),
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    manifest: TINY_MANIFEST,
    patience: { stallMs, retryDelaysMs: [1, 1] },
  };
  const store = new ModelStore(options);
  return { hub, close, options, store, weights: join(store.backboneFolder('small'), WEIGHTS) };
}

export async function expectInstalled(store: ModelStore, size: ModelSize = 'small'): Promise<void> {
  for (const [name, content] of Object.entries(FILES[size])) {
    expect((await readFile(join(store.backboneFolder(size), name))).equals(content), name).toBe(true);
  }
  expect(await store.has(size)).toBe(true);
}
