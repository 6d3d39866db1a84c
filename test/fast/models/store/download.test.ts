import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError, UndertoneError } from '../../../../src/base/errors';
import type { Progress } from '../../../../src/base/job';
import { MODEL_SIZES } from '../../../../src/models/sizes';
import { explainDiskError } from '../../../../src/models/store/disk';
import { ModelStore } from '../../../../src/models/store/model-store';
import { breakAfter, expectInstalled, hangAfter, serve, SMALL_WEIGHTS, storeWithHub, type Handler } from './fake-hub';

const HALF = SMALL_WEIGHTS.length / 2;
const PAGE = '\n<!DOCTYPE html><title>Sign in</title>';

async function expectFailure(attempt: Promise<unknown>, cause: RegExp): Promise<void> {
  await expect(attempt).rejects.toThrow(UndertoneError);
  await expect(attempt).rejects.toThrow(cause);
  await expect(attempt).rejects.toThrow(/^[^\n]+$/);
}

async function leavePartial(weights: string, content: Buffer): Promise<void> {
  await mkdir(dirname(weights), { recursive: true });
  await writeFile(`${weights}.partial`, content);
}

describe('a download', () => {
  it('reports rising progress up to the whole model', async () => {
    const { store } = await storeWithHub();
    const seen: Progress[] = [];
    await store.fetch('small', { onProgress: (progress) => seen.push(progress) });
    await expectInstalled(store);
    const { bytes } = store.describe('small');
    expect(seen.at(-1)).toEqual({ activity: 'Downloading the small model', done: bytes, total: bytes, unit: 'bytes' });
    expect(seen.length).toBeGreaterThan(2);
    expect(seen.map((p) => p.done)).toEqual(seen.map((p) => p.done).sort((a, b) => a - b));
  });

  it('makes no request once the model is there', async () => {
    const { store, hub } = await storeWithHub();
    await store.fetch('small');
    hub.requests = 0;
    await store.fetch('small');
    expect(hub.requests).toBe(0);
  });

  it('happens once when several stores share a folder', async () => {
    const { options, store, hub } = await storeWithHub();
    await Promise.all([1, 2, 3].map(() => new ModelStore(options).fetch('small')));
    await expectInstalled(store);
    expect(hub.requests).toBe(3);
  });

  it('resumes through a redirect', async () => {
    const { store, hub, weights } = await storeWithHub();
    await leavePartial(weights, SMALL_WEIGHTS.subarray(0, HALF));
    hub.weights = (request, response, content) => {
      if (request.url?.endsWith('?cdn')) serve(request, response, content);
      else response.writeHead(302, { location: `${request.url}?cdn`, 'content-type': 'text/html' }).end(PAGE);
    };
    await store.fetch('small');
    await expectInstalled(store);
    expect(hub.ranges).toEqual([`bytes=${HALF}-`, `bytes=${HALF}-`]);
  });

  it('outlasts a connection that keeps breaking but makes headway', async () => {
    const { store, hub, weights } = await storeWithHub();
    hub.weights = breakAfter(SMALL_WEIGHTS.length / 10, weights);
    await store.fetch('small');
    await expectInstalled(store);
    expect(hub.ranges).toHaveLength(10);
  });

  it('ends with the right file whatever was left behind and however the server treats Range', async () => {
    const servers: Handler[] = [
      serve,
      (_, response, content) => response.end(content),
      (request, response, content) => (request.headers.range ? response.writeHead(416).end() : response.end(content)),
      (request, response, content) => {
        if (request.headers.range) request.headers.range = 'bytes=7-';
        serve(request, response, content);
      },
    ];
    const { store, hub, weights } = await storeWithHub();
    const whole = SMALL_WEIGHTS.length;
    const lengths = fc.oneof(fc.nat(whole), fc.constantFrom(0, whole, whole + 1));
    await fc.assert(
      fc.asyncProperty(lengths, fc.boolean(), fc.constantFrom(...servers), async (length, damaged, server) => {
        const left = Buffer.concat([SMALL_WEIGHTS], length);
        await rm(weights, { force: true });
        await leavePartial(weights, damaged ? left.fill(0) : left);
        hub.weights = server;
        await store.fetch('small');
        await expectInstalled(store);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it('stops when cancelled, and resumes later', async () => {
    const { store, hub } = await storeWithHub();
    hub.weights = hangAfter(HALF);
    const controller = new AbortController();
    const reason = new Error('cancelled');
    const onProgress = ({ done }: Progress): void => {
      if (done >= HALF) setImmediate(() => controller.abort(reason));
    };
    await expect(store.fetch('small', { signal: controller.signal, onProgress })).rejects.toBe(reason);
    expect((await store.list(MODEL_SIZES))[0]).toMatchObject({ installed: false, partial: true });
    hub.weights = serve;
    await store.fetch('small');
    expect(hub.ranges).toEqual([undefined, `bytes=${HALF}-`]);
    await expectInstalled(store);
  });
});

describe('a failed download', () => {
  it.each<[string, Handler, RegExp, number]>([
    [
      'an HTML page',
      (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end('Hi'),
      /HTML page/,
      1,
    ],
    ['an unlabelled HTML page', (_, response) => response.end(PAGE), /HTML page/, 1],
    ['other bytes', (_, response, content) => response.end(Buffer.alloc(content.length)), /wrong checksum/, 1],
    ['too many bytes', (_, response, content) => response.end(Buffer.concat([content, content])), /wrong checksum/, 1],
    ['nothing', (_, response) => response.end(), /sent only 0 of its 200,000 bytes/, 3],
    ['a broken connection', (_, response) => response.write('', () => response.socket?.end()), /broke part-way/, 3],
    ['a 404', (_, response) => response.writeHead(404).end(), /HTTP 404 Not Found/, 1],
    [
      'a limit that lasts for minutes',
      (_, response) => response.writeHead(429, { ratelimit: '"resolvers";r=0;t=240' }).end(),
      /Try again in 240 s/,
      1,
    ],
    ['a limit that is nearly over', (_, response) => response.writeHead(429, { 'retry-after': '1' }).end(), /429/, 3],
    ['a 503', (_, response) => response.writeHead(503).end(), /HTTP 503/, 3],
  ])('names %s, and keeps none of it', async (_, handler, cause, requests) => {
    const { store, hub, weights } = await storeWithHub();
    hub.weights = handler;
    await expectFailure(store.fetch('small'), cause);
    expect(hub.ranges).toHaveLength(requests);
    expect((await readdir(dirname(weights))).sort()).toEqual(['config.json', 'tokenizer.json']);
  });

  it.each<[string, Handler, RegExp]>([
    ['half a file', (_, response, content) => response.end(content.subarray(0, HALF)), /only 100,000 of its 200,000/],
    ['an HTML page', (_, response) => response.end(PAGE), /HTML page/],
  ])('resumes after %s', async (_, handler, cause) => {
    const { store, hub, weights } = await storeWithHub();
    await leavePartial(weights, SMALL_WEIGHTS.subarray(0, HALF));
    hub.weights = handler;
    await expectFailure(store.fetch('small'), cause);
    expect(existsSync(weights)).toBe(false);
    hub.weights = serve;
    await store.fetch('small');
    expect(hub.ranges.at(-1)).toBe(`bytes=${HALF}-`);
    await expectInstalled(store);
  });

  it.each<[string, Handler]>([
    ['before its answer', () => undefined],
    ['during the file', hangAfter(0)],
  ])('gives up on a server that falls silent %s', async (_, handler) => {
    const { store, hub } = await storeWithHub(200);
    hub.weights = handler;
    await expectFailure(store.fetch('small'), /sent nothing for 0.2 s/);
  });

  it('names a server that cannot be reached', async () => {
    const { store, close } = await storeWithHub();
    close();
    await expectFailure(store.fetch('small'), /127\.0\.0\.1:\d+ could not be reached \(.*ECONNREFUSED/);
  });

  it.each(['not an address', 'ftp://127.0.0.1', 'http://ann:secret@127.0.0.1'])(
    'rejects the endpoint %s',
    async (endpoint) => {
      const { options } = await storeWithHub();
      await expect(new ModelStore({ ...options, endpoint }).fetch('small')).rejects.toThrow(InputError);
    },
  );

  it.runIf(existsSync('/dev/full'))('names a full disk', async () => {
    const { store, weights } = await storeWithHub();
    await mkdir(dirname(weights), { recursive: true });
    await symlink('/dev/full', `${weights}.partial`);
    await expectFailure(store.fetch('small'), /is full/);
  });

  it('names a store that cannot be made', async () => {
    const { options } = await storeWithHub();
    await writeFile(options.home, 'a file');
    await expectFailure(new ModelStore({ ...options, home: join(options.home, 'in') }).fetch('small'), /ENOTDIR/);
  });

  it.each([
    ['EROFS', /read-only/],
    ['EACCES', /Permission/],
  ])('words %s', async (code, cause) => {
    await expectFailure(Promise.reject(explainDiskError(Object.assign(new Error(code), { code }), 'home')), cause);
  });
});
