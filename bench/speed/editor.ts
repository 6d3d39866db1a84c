import { execFileSync } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { buildBundles, FOR_NODE } from '../../scripts/steps/bundles';
import { quantilesOf } from '../../src/base/lists';
import { SCORER_SIZE } from '../../src/models/sizes';
import { ModelStore } from '../../src/models/store/model-store';
import { startCodeServer } from '../../test/editor/harness/code-server';
import { ROOT } from '../data/files';
import { shippedEngine } from '../engine';
import { alternate, median } from '../timing';
import { figure, sourceOf, spread, wordsOf, type Bench, type Row } from './bench';
import { copyDormant } from './dormant-copy';
import { FILES, PLAN, TIMES_FILE, type Plan, type Turn, type WindowTimes } from './editor-plan';
import { startLocalHub } from './local-hub';

const WORDS = { long: 150_000, short: 500 };
const NOT_RUN = 'not run';

interface Figure {
  readonly value: number;
  readonly text: string;
}

/** Typing and opening, in code-server and Chromium. The short file is the middle of the long one, where both are typed in. */
export async function measureEditor(bench: Bench): Promise<Row[]> {
  const { own, other } = await timesOf(bench);
  const row = (measure: string, figure: Figure, baseline: string, peer?: Figure): Row => ({
    measure,
    own: figure.text,
    peer: `${baseline}: ${peer?.text ?? NOT_RUN}`,
    ratio: peer && figure.value / peer.value,
  });
  const keys = 'Keystroke to band in 150,000 words, 95th percentile';
  const block = 'Longest block of the extension host while typing there';
  return [
    row(keys, keysOf(own, 'long'), 'The other build', other && keysOf(other, 'long')),
    row(keys, keysOf(own, 'long'), 'In 500 words', keysOf(own, 'short')),
    row(block, blockOf(own, 'long'), 'With Undertone paused', blockOf(own, 'paused')),
    row(`${block} during a download`, blockOf(own, 'downloading'), 'Without one', blockOf(own, 'paused')),
    row(
      'Opening that file to its first band, with activation and a new scorer process',
      openingOf(own),
      'The other build',
      other && openingOf(other),
    ),
  ];
}

function keysOf(windows: readonly WindowTimes[], turn: Turn): Figure {
  const keys = windows.flatMap((times) => times[turn]?.keys ?? []);
  const [middle = NaN, value = NaN] = quantilesOf(keys, [0.5, 0.95]);
  return { value, text: `${figure(value)} ms (median ${figure(middle)})` };
}

function blockOf(windows: readonly WindowTimes[], turn: Turn): Figure {
  const blocks = windows.flatMap((times) => times[turn]?.longestBlock ?? []);
  return { value: median(blocks), text: spread(blocks, 'ms') };
}

function openingOf(windows: readonly WindowTimes[]): Figure {
  const bands = windows.map(({ activating, opening }) => activating + opening.band);
  const text = median(windows.map(({ opening }) => opening.text));
  return {
    value: median(bands),
    text: `${spread(bands, 'ms')}, of which the editor takes ${figure(text)} to show the text`,
  };
}

/** A window activates its extension only once, so each opening has a new one. Every second window is also typed in. */
async function timesOf(bench: Bench): Promise<{ own: WindowTimes[]; other?: WindowTimes[] }> {
  await buildBundles();
  const engine = await shippedEngine();
  await engine.prepare('scorer', SCORER_SIZE);
  const folder = await mkdtemp(join(tmpdir(), 'undertone-'));
  const hub = await startLocalHub(engine.store.backboneFolder(SCORER_SIZE));
  const [workspace, suite, emptyStore] = [join(folder, 'workspace'), join(folder, 'suite.js'), join(folder, 'store')];

  const visit = async (developmentPath: string, home: string, turns: readonly Turn[]): Promise<WindowTimes> => {
    const plan: Plan = { turns, emptyStore };
    const env = { [PLAN]: JSON.stringify(plan), UNDERTONE_HOME: home, HF_ENDPOINT: hub.endpoint, HF_TOKEN: undefined };
    const editor = await startCodeServer({ workspace, developmentPath, env, settings: { 'files.autoSave': 'off' } });
    try {
      if ((await editor.runSuite(suite)) !== 0) throw new Error('The timing failed in the editor.');
      if (turns.includes('downloading') && !(await new ModelStore({ home: emptyStore }).has(SCORER_SIZE)))
        throw new Error('The download did not finish.');
      return JSON.parse(await readFile(join(workspace, TIMES_FILE), 'utf8')) as WindowTimes;
    } finally {
      await editor.stop();
      await rm(emptyStore, { recursive: true, force: true });
    }
  };
  const visits = async (extension: string, home: string, turnsOf: (round: number) => Turn[]) => {
    const copy = await mkdtemp(join(folder, 'build-'));
    await copyDormant(extension, copy, extension === ROOT ? engine : undefined);
    let count = 0;
    return () => visit(copy, home, count++ % 2 === 0 ? turnsOf((count - 1) / 2) : []);
  };

  try {
    await build({ ...FOR_NODE, entryPoints: [join(__dirname, 'in-editor.ts')], outfile: suite });
    await writeFiles(workspace, sourceOf(bench));
    // The extension host is warmer for the second file, so the two take turns at being first.
    const own = await visits(ROOT, engine.store.home, (round) => [
      ...(round % 2 === 0 ? (['long', 'short'] as const) : (['short', 'long'] as const)),
      'paused',
      'downloading',
    ]);
    if (bench.against === undefined) return await alternate(2 * bench.rounds - 1, { own });
    // Builds discard each other's graphs, so the other has a store of its own.
    const home = join(bench.cache, 'other-build');
    const cli = [join(bench.against, 'dist', 'cli.js'), 'models', 'import', engine.store.backboneFolder(SCORER_SIZE)];
    execFileSync(process.execPath, cli, { env: { ...process.env, UNDERTONE_HOME: home } });
    const other = await visits(bench.against, home, () => ['long']);
    return await alternate(2 * bench.rounds - 1, { own, other });
  } finally {
    hub.stop();
    await rm(folder, { recursive: true });
  }
}

async function writeFiles(workspace: string, source: string): Promise<void> {
  const text = wordsOf(source, WORDS.long);
  const reach = Math.floor((text.length * WORDS.short) / WORDS.long / 2);
  await mkdir(workspace);
  await writeFile(join(workspace, FILES.long), text);
  await writeFile(join(workspace, FILES.short), text.slice(text.length / 2 - reach, text.length / 2 + reach));
  await writeFile(join(workspace, FILES.other), '[editor]\nis = warm\n');
}
