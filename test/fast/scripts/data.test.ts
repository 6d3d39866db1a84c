import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { deriveAndersen } from '../../../scripts/data/andersen';
import { deriveGoldenRules } from '../../../scripts/data/golden-rules';
import { checkFolder, rebuildFolder } from '../../../scripts/data/rebuild';
import { readSources, type Source } from '../../../scripts/data/sources';

const SERVED: Record<string, string | Uint8Array> = {
  'a%20b.txt': 'plain',
  'page.txt': '<html>Sign in</html>',
  'set.tar.gz': gzipSync(
    createTar([
      { name: 'set/one', data: 'first' },
      { name: 'set/two', data: 'second' },
    ]),
  ),
  'fiction4.csv': 'sentences,sentiment\nOh!,5\n',
};

function source(file: string, path: string, content: string): Source {
  return {
    file,
    repository: 'owner/name',
    commit: 'c0',
    path,
    sha256: createHash('sha256').update(content).digest('hex'),
  };
}

describe('rebuilding the data folder', () => {
  let folder: string;
  let server: Server;
  let requests: string[];
  const rebuild = (sources: Source[]) =>
    rebuildFolder(folder, sources, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, () => undefined);

  beforeEach(async () => {
    folder = mkdtempSync(join(tmpdir(), 'undertone-data-'));
    requests = [];
    server = createServer(({ url = '' }, response) => {
      const path = url.replace('/owner/name/c0/', '');
      requests.push(path);
      if (path === 'cut.txt') response.writeHead(200, { 'content-length': 99 }).write('pla', () => response.destroy());
      else response.writeHead(path in SERVED ? 200 : 404).end(SERVED[path]);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
  });

  afterEach(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });

  it('copies, unpacks and derives, and then fetches only what is wrong', async () => {
    const sources = [
      source('set/plain.txt', 'a b.txt', 'plain'),
      source('set/one', 'set.tar.gz!set/one', 'first'),
      source('set/two', 'set.tar.gz!set/two', 'second'),
      source('andersen/andersen.csv', 'fiction4.csv', 'text,valence\nOh!,5.0\n'),
    ];
    expect(checkFolder(folder, sources).map(({ cause }) => cause)).toEqual(Array(4).fill('it is missing'));
    expect(await rebuild(sources)).toEqual([]);
    writeFileSync(join(folder, 'set', 'plain.txt'), 'damaged');
    expect(checkFolder(folder, sources)).toEqual([{ source: sources[0], cause: 'its checksum is wrong' }]);
    expect(await rebuild(sources)).toEqual([]);
    expect(requests).toEqual(['a%20b.txt', 'set.tar.gz', 'fiction4.csv', 'a%20b.txt']);
    expect(readFileSync(join(folder, 'set', 'plain.txt'), 'utf8')).toBe('plain');
  });

  it('names each failure, keeps nothing of it, and goes on', async () => {
    const paths = ['page.txt', 'gone.txt', 'cut.txt', 'set.tar.gz!set/three', 'a b.txt'];
    const faults = await rebuild(paths.map((path, index) => source(String(index), path, 'plain')));
    const causes = ['wrong checksum', 'HTTP 404', 'could not be fetched', 'has no set/three'];
    expect(faults.map(({ cause }) => cause)).toEqual(causes.map((cause) => expect.stringContaining(cause)));
    expect(readdirSync(folder)).toEqual(['4']);
  });
});

describe('derived files', () => {
  it("keep the tales' text and rounded rating", () => {
    const head = 'sentences,sentiment,label\n"""Ah,"" he said.",6.666666666666667,x\nOh!,10.0,x\n';
    const lines = deriveAndersen(head + 'More.,4.5,x\n'.repeat(800)).split('\n');
    expect(lines.slice(0, 4)).toEqual(['text,valence', '"""Ah,"" he said.",6.667', 'Oh!,10.0', 'More.,4.5']);
    expect(lines).toHaveLength(1 + 772 + 1);
  });

  it("read Python's strings, whatever brackets and quotes lie in them or in comments", () => {
    const python = `RULES = [\n  # 1) It's [a] comment\n  ("A #1. B's.", ["A #1.", 'B\\'s.']),\n  (\n""""C [...]" d.""", ['"C [...]" d.'],\n),\n]\n`;
    expect(JSON.parse(deriveGoldenRules(python))).toEqual([
      { n: 1, text: "A #1. B's.", sentences: ['A #1.', "B's."] },
      { n: 2, text: '"C [...]" d.', sentences: ['"C [...]" d.'] },
    ]);
  });
});

describe('the manifest', () => {
  it('pins each file once, to a commit and a checksum', () => {
    const sources = readSources();
    expect(new Set(sources.map(({ file }) => file)).size).toBe(sources.length);
    for (const { commit, sha256 } of sources) expect(`${commit} ${sha256}`).toMatch(/^[\da-f]{40} [\da-f]{64}$/);
  });
});
