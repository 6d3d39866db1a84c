import { execFileSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, PackageManager } from '@vscode/vsce';
import { expect, it } from 'vitest';
import { TARGETS, UNIVERSAL, writeIgnoreFile } from '../../../scripts/steps/vsix';
import { runCli } from '../../support/run-cli';
import { ROOT, scratchFolder } from '../../support/models';

it.each(TARGETS)('packs for %s one runtime, and all else that it needs', async (target) => {
  const files = await listFiles({
    cwd: ROOT,
    packageManager: PackageManager.None,
    ignoreFile: await writeIgnoreFile(target),
  });
  const runtimes = files.flatMap(
    (path) => /napi-v6\/(\w+\/\w+)\/onnxruntime_binding|(ort-wasm).*\.wasm/.exec(path)?.slice(1).filter(Boolean) ?? [],
  );
  expect(runtimes).toEqual([target === UNIVERSAL ? 'ort-wasm' : target.replace('-', '/')]);
  expect(files).toEqual(
    expect.arrayContaining([
      'media/icon.png',
      'dist/third-party-notices.txt',
      'dist/beliefs-view.js',
      'models/beliefs/accuracy.json',
    ]),
  );
  expect(files.filter((path) => /^(?:src|test|bench)\/|training|stories/.test(path))).toEqual([]);
});

it('scores on WebAssembly as it does natively', async () => {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'dist'), join(folder, 'dist'), {
    recursive: true,
    filter: (path) => !path.includes('onnxruntime-node'),
  });
  symlinkSync(join(ROOT, 'models'), join(folder, 'models'), 'junction');
  const [args, input] = [['analyze', '-', '--prefixes', '--format', 'jsonl'], 'We won at last! I dread the morning.'];
  const { records } = await runCli(args, { input });
  const portable = execFileSync(process.execPath, [join(folder, 'dist', 'cli.js'), ...args], {
    input,
    encoding: 'utf8',
  });
  const numbersOf = (all) =>
    all.flatMap(({ scores, prefixes }) => [...Object.values(scores), ...prefixes[1].quantiles.valence]);
  expect(records).toHaveLength(2);
  expect(
    numbersOf(
      portable
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ),
  ).toEqual(numbersOf(records).map((value) => expect.closeTo(value, 1)));
});
