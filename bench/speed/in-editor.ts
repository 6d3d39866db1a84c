/** Runs in the extension host, on the files that editor.ts has put in the workspace, and leaves `EditorTimes` there. */
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as vscode from 'vscode';
import type { activate } from '../../src/hosts/vscode/extension';
import type { Hints } from '../../src/hosts/vscode/hints/hints';
import { editAtRandom } from '../../test/editor/random-edits';
import { alternate, megabytesOf } from '../timing';
import { EDITS_PER_LOOK, FILES, TIMES_FILE, type EditorTimes, type Typing } from './editor-plan';

/** Each round types another, so that nothing is in a cache. A fast typist's keys are 120 ms apart. */
const SUBJECTS = ['She', 'He', 'Nell', 'The boy', 'Her aunt', 'The clerk', 'Tom', 'A stranger', 'The cook'];
const PREDICATE = 'stood at the window for a long time, and was afraid of what the morning would bring to the house.';
const KEY_INTERVAL_MS = 120;
const QUIET_MS = 3000;
const LOOKS = 4;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;
const command = vscode.commands.executeCommand;

export async function run(): Promise<void> {
  // This listener comes before the extension's own, so the time that those take is counted.
  let changed: number | undefined;
  vscode.workspace.onDidChangeTextDocument(({ contentChanges }) => {
    if (contentChanges.length > 0) changed ??= performance.now();
  });
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file('.');
  const rounds = Number(process.env.ROUNDS);
  const activation = performance.now();
  const extension = vscode.extensions.getExtension<ReturnType<typeof activate>>('undertone.undertone');
  if (!extension) throw new Error('The extension is not loaded.');
  const { scorer, workers, restart, ...parts } = (await extension.activate()).internalsForTests;
  const { hints } = parts as unknown as { hints: Hints };
  const activating = performance.now() - activation;

  let onBands: (() => void) | undefined;
  const paint = hints.painter.paint.bind(hints.painter);
  hints.painter.paint = (editor, marks) => {
    paint(editor, marks);
    if ([...marks.keys()].some((key) => key.includes('--vscode-undertone-'))) onBands?.();
  };
  const open = async (name: string) => {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.joinPath(folder, name));
    const middle = document.positionAt(document.getText().indexOf('. ', document.getText().length / 2) + 1);
    return vscode.window.showTextDocument(document, { selection: new vscode.Range(middle, middle) });
  };
  const close = () => command('workbench.action.revertAndCloseActiveEditor');

  const opening = async () => {
    await restart(false);
    await setTimeout(QUIET_MS);
    const start = performance.now();
    await Promise.all([new Promise<void>((resolve) => (onBands = resolve)), open(FILES.long)]);
    const milliseconds = performance.now() - start;
    await close();
    return milliseconds;
  };

  let typed = 0;
  const typing = (name: string, isPaused: boolean) => async (): Promise<Typing> => {
    await restart(isPaused);
    const editor = await open(name);
    await scorer.settle();
    await hints.settled(editor);
    await setTimeout(QUIET_MS);
    const [keys, delays] = [[] as number[], monitorEventLoopDelay({ resolution: 1 })];
    changed = undefined;
    onBands = () => {
      if (changed !== undefined) keys.push(performance.now() - changed);
      changed = undefined;
    };
    delays.enable();
    for (const text of ` ${SUBJECTS[typed++ % SUBJECTS.length] ?? ''} ${PREDICATE}`)
      await Promise.all([command('type', { text }), setTimeout(KEY_INTERVAL_MS)]);
    delays.disable();
    await close();
    return { keys, longestBlock: delays.max / 1e6 };
  };

  const wearing = async () => {
    const files = ['a.md', 'b.md', 'c.txt'].map((name) => vscode.Uri.joinPath(folder, name));
    for (const file of files) await vscode.workspace.fs.copy(vscode.Uri.joinPath(folder, FILES.short), file);
    await restart(false);
    await hints.settled(await open(FILES.short));
    await scorer.settle();
    const memory = [];
    for (let look = 0; look <= LOOKS; look++) {
      if (look > 0) await editAtRandom(files, EDITS_PER_LOOK, look);
      collectGarbage();
      memory.push({
        worker: megabytesOf(workers.pidOf('scorer'), 'VmRSS'),
        host: process.memoryUsage().heapUsed / 1e6,
      });
    }
    return memory;
  };

  const times: EditorTimes = {
    activating,
    ...(await alternate(2 * rounds, { opening })),
    ...(await alternate(rounds, {
      long: typing(FILES.long, false),
      short: typing(FILES.short, false),
      paused: typing(FILES.long, true),
    })),
    memory: await wearing(),
  };
  await vscode.workspace.fs.writeFile(vscode.Uri.joinPath(folder, TIMES_FILE), Buffer.from(JSON.stringify(times)));
}
