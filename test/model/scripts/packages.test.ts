import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import manifest from '../../../package.json';
import { findProgram } from '../../../scripts/steps/programs';
import { withPackagedScorer } from '../../../scripts/steps/scorer';
import { ownTarget, packVsix, TARGETS, UNIVERSAL, writeIgnoreFile, writePages } from '../../../scripts/steps/vsix';
import { alone } from '../../../src/emotion/passage';
import { WorkerProcess } from '../../../src/hosts/rpc/worker-process';
import { startCodeServer } from '../../editor/harness/code-server';
import { OLDEST_VERSION, oldestEditor } from '../../editor/harness/oldest-editor';
import { writeFiles } from '../../support/git';
import { hubOf } from '../../support/hub';
import { integerWeightsIn, largestPairSum } from '../../support/integer-weights';
import { ROOT, scratchFolder, testEngine } from '../../support/models';
import { runCli, WITHOUT_NETWORK } from '../../support/run-cli';
import { VIEW } from '../../support/workers';
import { undertone } from '../shared-models';

const TEXT = 'We won at last! I dread the morning.';
const NATIVE = `dist/node_modules/onnxruntime-node/bin/napi-v6/${process.platform}/${process.arch}`;
const BINDING = `${NATIVE}/onnxruntime_binding.node`;
const LICENCES = ['models/LICENSE', 'models/LICENSE-APACHE-2.0', 'models/NOTICE'];
const ADAPTER = 'models/reader/adapter.safetensors';
const hasNative = ownTarget() !== UNIVERSAL;

let scratch;
beforeAll(() => void (scratch = mkdtempSync(join(tmpdir(), 'undertone-'))));
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

/** An empty store, and a temporary folder that goes with the test. */
const newMachine = () => ({ UNDERTONE_HOME: scratchFolder(), TMPDIR: scratchFolder() });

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

it.each(TARGETS)('packs for %s WebAssembly, its own native runtime, and all else that it needs', async (target) => {
  const files = await listFiles({
    cwd: ROOT,
    packageManager: PackageManager.None,
    ignoreFile: await writeIgnoreFile(target),
  });
  const runtimes = files.flatMap(
    (path) => /napi-v6\/(\w+\/\w+)\/onnxruntime_binding|(ort-wasm).*\.wasm/.exec(path)?.slice(1).filter(Boolean) ?? [],
  );
  expect(runtimes.sort()).toEqual(['ort-wasm', ...(target === UNIVERSAL ? [] : [target.replace('-', '/')])].sort());
  expect(files).toEqual(
    expect.arrayContaining([
      'media/icon.png',
      'dist/third-party-notices.txt',
      'dist/beliefs-view.js',
      'models/beliefs/accuracy.json',
      ...LICENCES,
    ]),
  );
  expect(
    files.filter((path) => /^(?:src|test|bench)\/|training|stories|reader\/adapter|cli\.js|DirectML/.test(path)),
  ).toEqual([]);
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

describe('the .vsix', () => {
  let vsix, root;
  beforeAll(async () => {
    vsix = await packVsix(scratch);
    root = join(writeFiles(join(scratch, 'vsix'), unzipSync(readFileSync(vsix))), 'extension');
  });

  it('has weights that a CPU without VNNI, which adds pairs of products in 16 bits, cannot overflow', () => {
    const weights = integerWeightsIn(join(root, 'models', 'converted'));
    // Another operator may pair other rows, or none.
    expect(new Set(weights.flatMap(({ operators }) => operators))).toEqual(new Set(['MatMulIntegerToFloat']));
    expect(weights.length).toBeGreaterThanOrEqual(4 * testEngine().files.layers);
    expect(255 * Math.max(...weights.map(largestPairSum))).toBeLessThan(2 ** 15);
  });

  it.runIf(findProgram(['micromamba']))(`draws a band in VS Code ${OLDEST_VERSION}, and asks for nothing`, async () => {
    const { endpoint, requests } = await hubOf(testEngine().store.backboneFolder('small'));
    const env = { ...newMachine(), HF_ENDPOINT: endpoint };
    const workspace = writeFiles(scratchFolder(), { 'a.md': TEXT });
    const editor = await startCodeServer({ program: oldestEditor, workspace, vsix, env });
    onTestFinished(editor.stop);
    const { page } = editor;
    page.setDefaultTimeout(120_000);
    await editor.open('a.md');
    await page.getByRole('button', { name: 'Undertone shows valence' }).waitFor();
    // A tint is as tall as its line, and a band's rows are a few pixels at most.
    await page.waitForFunction(() =>
      [...document.querySelectorAll('.cdr[class*="TextEditorDecorationType"]')].some(
        ({ clientHeight }) => clientHeight > 0 && clientHeight < 8,
      ),
    );
    expect(await page.locator('.notification-toast', { hasText: 'Undertone' }).count()).toBe(0);
    expect([requests, existsSync(join(env.UNDERTONE_HOME, 'graphs'))]).toEqual([[], false]);
  });

  it.runIf(hasNative)('scores on WebAssembly when its native binding is broken, and has that to say', async () => {
    writeFileSync(join(root, BINDING), readFileSync(join(root, BINDING)).fill(0));
    const settings = { home: scratchFolder(), scorerFolder: join(root, 'models', 'reader'), threads: 1 };
    const worker = new WorkerProcess('scorer', settings, { folder: join(root, 'dist') });
    onTestFinished(() => worker.dispose());
    expect((await worker.call('load', {})).warning).toMatch(/WebAssembly.* could not be loaded /);
    await worker.call('open', { uri: 'a', version: 1, format: 'text', text: TEXT });
    const [{ view }] = await worker.call('sentenceAt', { uri: 'a', version: 1, offset: 3, ...VIEW });
    expect(view.trajectory.score).toBeGreaterThan(0.5);
  });
});

/** Even a dry run compresses every file, and npm 10 runs `prepare` whatever it is told. So npm sees only names. */
function filesForNpm() {
  const cwd = mkdtempSync(join(scratch, 'names-'));
  copyNames(ROOT, cwd);
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const listing = execFileSync('npm pack --dry-run --json --ignore-scripts', {
    cwd,
    shell: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  return JSON.parse(listing)[0].files.map(({ path }) => path);
}

it('gives an install from a Git URL the adapter, to convert its own scorer', () => {
  const paths = filesForNpm();
  expect([paths.includes(ADAPTER), paths.filter((path) => path.includes('converted'))]).toEqual([true, []]);
});

describe('the npm package', () => {
  const ARGS = ['analyze', '-', '--prefixes', '--format', 'jsonl'];
  let paths, project, root;
  beforeAll(() =>
    withPackagedScorer(async () => {
      paths = filesForNpm();
      project = join(scratch, 'project');
      root = join(project, 'node_modules', 'undertone');
      for (const path of paths) cpSync(join(ROOT, path), join(root, path));
    }),
  );
  const run = (args, options) =>
    runCli(args, { ...WITHOUT_NETWORK, input: TEXT, dist: join(root, 'dist'), env: newMachine(), ...options });

  it('has all that it needs, and no dependency whose install script could fetch more', () => {
    expect(paths).toEqual(expect.arrayContaining(['dist/index.d.ts', 'dist/resvg.wasm', ...LICENCES]));
    expect(paths.filter((path) => /cuda|^src|training\/|reader\/adapter|npmignore/.test(path))).toEqual([]);
    expect(manifest).not.toHaveProperty('dependencies');
  });

  it("gives the clone's scores, offline and with an empty store", async () => {
    const { records } = await undertone(ARGS, { input: TEXT });
    expect(records).toHaveLength(2);
    expect(await run(ARGS)).toMatchObject({ status: 0, stderr: '', records });
  });

  it('scores in its library and its helpers too', async () => {
    const program = `require('undertone').createUndertone({ offline: true }).score(['I dread the morning.'])
      .then(([row]) => process.stdout.write(String(row.scores.valence)))`;
    const env = { ...process.env, ...newMachine() };
    const { stdout } = spawnSync(process.execPath, ['-e', program], { cwd: project, env, encoding: 'utf8' });
    const settings = { home: env.UNDERTONE_HOME, scorerFolder: join(root, 'models', 'reader'), threads: 1 };
    const helper = new WorkerProcess('helper', settings, { folder: join(root, 'dist') });
    onTestFinished(() => helper.dispose());
    const [{ valence }] = await helper.call('read', {
      passages: [alone('I dread the morning.')],
      emotions: ['valence'],
    });
    expect([Number(stdout), valence.score < -0.3]).toEqual([expect.closeTo(valence.score, 2), true]);
  });

  it.runIf(hasNative)(
    'scores on WebAssembly as it does natively when its library is cut short, and says so once',
    async () => {
      const { records } = await undertone(ARGS, { input: TEXT });
      const library = readdirSync(join(root, NATIVE)).find((name) => /^(lib)?onnxruntime\./.test(name));
      truncateSync(join(root, NATIVE, library), 10e6);
      const portable = await run(ARGS);
      const numbersOf = (all) =>
        all.flatMap(({ scores, prefixes }) => [...Object.values(scores), ...prefixes[1].quantiles.valence]);
      expect(portable.stderr.match(/could not be loaded|run in WebAssembly/g)).toHaveLength(2);
      expect(numbersOf(portable.records)).toEqual(numbersOf(records).map((value) => expect.closeTo(value, 1)));
    },
  );
});
