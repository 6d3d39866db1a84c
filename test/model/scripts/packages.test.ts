import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import { strFromU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import manifest from '../../../package.json';
import { TARGETS, UNIVERSAL, writeIgnoreFile, writePages } from '../../../scripts/steps/vsix';
import { writeFiles } from '../../support/git';
import { ROOT, scratchFolder } from '../../support/models';
import { undertone } from '../shared-models';

/** The same tree, with every file empty but those that say what to ignore. */
function copyNames(from, to) {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (from === ROOT && ['.git', '.vscode-test', 'node_modules', 'out'].includes(entry.name)) continue;
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) copyNames(source, target);
    else if (entry.name.endsWith('ignore')) cpSync(source, target);
    else writeFileSync(target, '');
  }
}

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

it('packs the README and the changelog, though they link to the manual', async () => {
  const pageOf = (name) => `${readFileSync(join(ROOT, name), 'utf8')}\nSee [the books page](docs/books.md#intents).\n`;
  const { name, version, publisher, engines } = manifest;
  const cwd = writeFiles(scratchFolder(), {
    'package.json': JSON.stringify({ name, version, publisher, engines }),
    '.vscodeignore': readFileSync(join(ROOT, '.vscodeignore')),
    'README.md': pageOf('README.md'),
    'CHANGELOG.md': pageOf('CHANGELOG.md'),
    LICENSE: '',
    'out/.keep': '',
  });
  const packagePath = join(cwd, 'pages.vsix');
  await createVSIX({ cwd, packagePath, ...(await writePages(cwd)), dependencies: false, allowMissingRepository: true });
  const files = unzipSync(readFileSync(packagePath));
  for (const page of ['readme', 'changelog'])
    expect(strFromU8(files[`extension/${page}.md`])).toContain('See the books page.');
});

it('scores on WebAssembly as it does natively', async () => {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'dist'), join(folder, 'dist'), {
    recursive: true,
    filter: (path) => !path.includes('onnxruntime-node'),
  });
  symlinkSync(join(ROOT, 'models'), join(folder, 'models'), 'junction');
  const [args, input] = [['analyze', '-', '--prefixes', '--format', 'jsonl'], 'We won at last! I dread the morning.'];
  const { records } = await undertone(args, { input });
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

it('packs for npm all that it needs, and no dependency whose install script could fetch more', () => {
  // Even a dry run compresses every file, and npm 10 runs `prepare` whatever it is told.
  const cwd = scratchFolder();
  copyNames(ROOT, cwd);
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const listing = execFileSync('npm pack --dry-run --json --ignore-scripts', {
    cwd,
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
