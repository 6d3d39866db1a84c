import { existsSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, realpath, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { FOR_NODE } from '../../../scripts/steps/bundles';
import { causeOf } from '../../../src/base/errors';
import { storeFolderOf } from '../../../src/models/store/layout';
import { startCodeServer } from './code-server';
import { LOG_FILE, REPORT_FOLDER, SUITES_BUNDLE, TALLY_FILE, type Tally } from './contract';
import { runOnDesktop } from './desktop';

const LOG_POLL_MS = 250;

export interface SuiteRun {
  /** Scratch space, deleted afterwards. */
  readonly folder: string;
  readonly workspace: string;
  readonly developmentPath: string;
  readonly testsPath: string;
  readonly env: Record<string, string | undefined>;
}

/**
 * Runs `test/editor/*.suite.ts` of the extension in `root`, in an empty workspace and the first editor that can be had.
 * Throws if there is none, if the suite breaks off, or if no test ran. Results are held back until `terminalIsFree` resolves.
 */
export async function runEditorSuite(
  root: string,
  grep?: string,
  terminalIsFree: Promise<unknown> = Promise.resolve(),
): Promise<Tally> {
  const testsPath = await bundleSuite(root);
  // On macOS the temporary folder is behind a link, and the editor would report both spellings.
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'undertone-')));
  const workspace = join(folder, 'workspace');
  const following = terminalIsFree.then(() => follow(join(folder, LOG_FILE)));
  try {
    await mkdir(workspace);
    const home = await storeIn(join(folder, 'store'));
    const env = { [REPORT_FOLDER]: folder, UNDERTONE_HOME: home, GREP: grep, EDITS: process.env.EDITS };
    const tally = await runInAnyEditor({ folder, workspace, developmentPath: root, testsPath, env });
    if (tally.passed + tally.failed === 0) throw new Error('The editor suite ran no tests.');
    return tally;
  } finally {
    const stopFollowing = await following;
    stopFollowing();
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** It shares the models. Its learned emotions and its cache must not reach the tests that run beside it. */
async function storeIn(home: string): Promise<string> {
  await mkdir(home);
  for (const part of ['models', 'graphs', 'locks']) {
    const shared = resolve(storeFolderOf(), part);
    await mkdir(shared, { recursive: true });
    await symlink(shared, join(home, part), 'junction');
  }
  return home;
}

async function runInAnyEditor(run: SuiteRun): Promise<Tally> {
  const obstacles = [];
  for (const runIn of [runOnDesktop, runOnCodeServer]) {
    const outcome = await runIn(run).then(() => 'the editor exited', causeOf);
    const tally = join(run.folder, TALLY_FILE);
    if (existsSync(tally)) return JSON.parse(readFileSync(tally, 'utf8')) as Tally;
    // A suite that has started gets no second chance in another editor.
    if (existsSync(join(run.folder, LOG_FILE))) throw new Error(`The editor suite broke off: ${outcome}`);
    obstacles.push(outcome);
    if (runIn === runOnDesktop) console.log(`${outcome}; trying code-server.`);
  }
  throw new Error(`The editor suite needs VS Code or code-server, and neither ran it: ${obstacles.join('; ')}.`);
}

async function runOnCodeServer(run: SuiteRun): Promise<void> {
  const editor = await startCodeServer(run);
  try {
    await editor.runSuite(run.testsPath);
  } finally {
    await editor.stop();
  }
}

/** The bundles go inside the extension's folder, so that they get the same `vscode` object as the extension. */
async function bundleSuite(root: string): Promise<string> {
  const source = join(root, 'test', 'editor');
  const output = join(root, 'out', 'editor');
  const suites = (await readdir(source)).filter((name) => name.endsWith('.suite.ts')).sort();
  const contents = suites.map((name) => `import ${JSON.stringify(`./${name}`)};`).join('\n');
  const options = { ...FOR_NODE, external: [...FOR_NODE.external, 'mocha'] };
  await build({ ...options, stdin: { contents, resolveDir: source }, outfile: join(output, SUITES_BUNDLE) });
  await build({ ...options, entryPoints: [join(__dirname, '..', 'index.ts')], outdir: output });
  return join(output, 'index.js');
}

/** Prints a file as it grows, until the returned function is called. */
function follow(path: string): () => void {
  let printed = 0;
  const catchUp = (): void => {
    if (!existsSync(path)) return;
    const bytes = readFileSync(path);
    process.stdout.write(bytes.subarray(printed));
    printed = bytes.length;
  };
  const timer = setInterval(catchUp, LOG_POLL_MS);
  return () => {
    clearInterval(timer);
    catchUp();
  };
}
