import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import manifest from '../../../../package.json';
import { runCli } from '../../../support/run-cli';
import { ROOT, scratchFolder } from '../../../support/models';

const { createUndertone } = await import(join(ROOT, 'dist', 'index.js'));
const undertone = createUndertone({ offline: true });
afterAll(() => undertone.close());

it('gives the command line’s numbers, also to calls that overlap', async () => {
  const input = 'We **cheered**. We mourned';
  const { records } = await runCli(['analyze', '-', '--as', 'markdown', '--prefixes', '--format', 'jsonl'], { input });
  const [sentences, rows] = await Promise.all([
    undertone.analyze(input, { format: 'markdown', prefixes: true }),
    undertone.score(['We cheered.', 'N/A']),
  ]);
  const essence = ({ start, end, text, finished, scores, prefixes }) => ({
    start,
    end,
    text,
    finished,
    scores,
    prefixes,
  });
  expect(sentences.map(essence)).toEqual(records.map(essence));
  expect(rows).toEqual([{ scores: records[0].scores }, { scores: null, skipped: 'no answer' }]);
});

it('rewrites, also after it has been closed', async () => {
  await undertone.close();
  const { scores, candidates, writer } = await undertone.rewrite('The man looked at the house.', {
    emotion: 'anxiety',
    writer: 'small',
  });
  expect([writer, candidates[0].scores.anxiety > scores.anxiety]).toEqual(['small', true]);
});

it.each([
  ['analyze', [7], 'must be a string'],
  ['analyze', ['Hi.', { emotions: ['glee'] }], 'no emotion "glee"'],
  ['score', ['Hi.'], 'must be a list'],
  ['rewrite', ['Hi.'], 'no emotion'],
  ['complete', ['Hi', { emotion: 'joy', alpha: 2 }], '"alpha"'],
])('%s refuses %j', async (name, given, cause) => {
  await expect(undertone[name](...given)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(cause),
  });
});

it('downloads nothing when offline', async () => {
  await expect(createUndertone({ home: scratchFolder(), offline: true }).score(['Hi.'])).rejects.toMatchObject({
    name: 'ModelMissingError',
  });
});

it('packs all that it needs, and no dependency whose install script could fetch more', () => {
  const listing = execFileSync('npm pack --dry-run --json --ignore-scripts', {
    cwd: ROOT,
    shell: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const paths = JSON.parse(listing)[0].files.map(({ path }) => path);
  const binding = `dist/node_modules/onnxruntime-node/bin/napi-v6/${process.platform}/${process.arch}/onnxruntime_binding.node`;
  expect(paths).toEqual(
    expect.arrayContaining([
      'dist/cli.js',
      'dist/index.d.ts',
      'dist/resvg.wasm',
      'models/reader/scorer.safetensors',
      binding,
    ]),
  );
  expect(paths.filter((path) => /cuda|^src|training\//.test(path))).toEqual([]);
  expect(manifest).not.toHaveProperty('dependencies');
});
