import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { buildBundles, FOR_NODE } from '../../scripts/steps/bundles';
import { quantilesOf } from '../../src/base/lists';
import { SCORER_SIZE } from '../../src/models/sizes';
import { startCodeServer } from '../../test/editor/harness/code-server';
import { ROOT } from '../data/files';
import { shippedEngine } from '../engine';
import { figure, sourceOf, spread, wordsOf, type Bench, type Row } from './bench';
import { EDITS_PER_LOOK, FILES, TIMES_FILE, type EditorTimes, type Typing } from './editor-plan';

/** Typing and opening, in code-server and Chromium. The short file is the middle of the long one, where both are typed in. */
export async function measureEditor(bench: Bench): Promise<Row[]> {
  const { long, short, paused, opening, activating, memory } = await timesOf(bench);
  const keysOf = (rounds: readonly Typing[]) => {
    const [middle = NaN, slow = NaN] = quantilesOf(
      rounds.flatMap(({ keys }) => keys),
      [0.5, 0.95],
    );
    return { slow, text: `${figure(slow)} ms (median ${figure(middle)})` };
  };
  const blockOf = (rounds: readonly Typing[]) => Math.max(...rounds.map(({ longestBlock }) => longestBlock));
  const [inLong, inShort] = [keysOf(long), keysOf(short)];
  const seconds = opening.map((milliseconds) => (milliseconds + activating) / 1000);
  return [
    {
      measure: 'Keystroke to `setDecorations` in 150,000 words, 95th percentile',
      own: inLong.text,
      peer: `In 500 words: ${inShort.text}`,
      ratio: inLong.slow / inShort.slow,
    },
    {
      measure: 'Longest block of the extension host while typing there',
      own: `${figure(blockOf(long))} ms`,
      peer: `With Undertone paused: ${figure(blockOf(paused))} ms`,
    },
    {
      measure: 'Opening that file to its first band, with activation and a new scorer process',
      own: spread(seconds, 's'),
    },
    {
      measure: `Memory of the scorer process, at the start and after each ${figure(EDITS_PER_LOOK)} random edits, undos and switches`,
      own: `${memory.map(({ worker }) => figure(worker)).join(', ')} MB`,
    },
    {
      measure: "The same for the extension host's live heap",
      own: `${memory.map(({ host }) => figure(host)).join(', ')} MB`,
    },
  ];
}

async function timesOf(bench: Bench): Promise<EditorTimes> {
  await buildBundles();
  await (await shippedEngine()).prepare('scorer', SCORER_SIZE);
  // Inside the extension's folder, it gets the same `vscode` object as the extension.
  const outfile = join(ROOT, 'out', 'bench', 'in-editor.js');
  await build({ ...FOR_NODE, entryPoints: [join(__dirname, 'in-editor.ts')], outfile });
  const workspace = await mkdtemp(join(tmpdir(), 'undertone-'));
  const text = wordsOf(sourceOf(bench), 150_000);
  const reach = Math.floor((250 * text.length) / 150_000);
  await writeFile(join(workspace, FILES.long), text);
  await writeFile(join(workspace, FILES.short), text.slice(text.length / 2 - reach, text.length / 2 + reach));
  const editor = await startCodeServer({
    workspace,
    developmentPath: ROOT,
    env: { ROUNDS: String(bench.rounds) },
    settings: { 'files.autoSave': 'off' },
  });
  try {
    await editor.runSuite(outfile);
    return JSON.parse(await readFile(join(workspace, TIMES_FILE), 'utf8')) as EditorTimes;
  } finally {
    await editor.stop();
    await rm(workspace, { recursive: true });
  }
}
