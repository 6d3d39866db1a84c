/**
 * Runs in a new extension host, on the files that editor.ts has put in the workspace, and leaves `WindowTimes` there. It
 * times any build, so it uses only commands and the painter's `paint`.
 */
import { readFile, writeFile } from 'node:fs/promises';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Hints } from '../../src/hosts/vscode/hints/hints';
import { FILES, PLAN, TIMES_FILE, type Plan, type Turn, type Typing, type WindowTimes } from './editor-plan';

const TYPED = ' She stood at the window, and was afraid of what the morning would bring.';
/** A fast typist's. */
const KEY_INTERVAL_MS = 120;
/** For the editor to finish its own work on a new window, and on a new file. */
const QUIET_MS = { window: 4000, file: 1500 };

const command = vscode.commands.executeCommand;
const uriOf = (name: string) =>
  vscode.Uri.joinPath(vscode.workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file('.'), name);
const close = () => command('workbench.action.revertAndCloseActiveEditor');
const next = <T>(event: vscode.Event<T>, isWanted: (value: T) => boolean = () => true) =>
  new Promise<number>((resolve) => {
    const listener = event((value) => {
      if (!isWanted(value)) return;
      listener.dispose();
      resolve(performance.now());
    });
  });

/** Gives what opens the file as a click does, with the cursor after a sentence in its middle. */
async function openerOf(name: string): Promise<() => Thenable<unknown>> {
  const text = await readFile(uriOf(name).fsPath, 'utf8');
  const lines = text.slice(0, text.indexOf('. ', text.length / 2) + 1).split('\n');
  const middle = new vscode.Position(lines.length - 1, lines.at(-1)?.length ?? 0);
  return () => command('vscode.open', uriOf(name), { selection: new vscode.Range(middle, middle) });
}

export async function run(): Promise<void> {
  const { turns, emptyStore } = JSON.parse(process.env[PLAN] ?? '') as Plan;
  const extension = vscode.extensions.getExtension<{ internalsForTests: { hints: Hints } }>('undertone.undertone');
  if (!extension) throw new Error('The extension is not loaded.');
  const banded = new vscode.EventEmitter<void>();
  let unanswered: number[] = [];
  // This listener comes before the extension's own, so the time that those take is counted.
  vscode.workspace.onDidChangeTextDocument(({ contentChanges }) => {
    if (contentChanges.length > 0) unanswered.push(performance.now());
  });

  const activating = async () => {
    await command('vscode.open', uriOf(FILES.other));
    await setTimeout(QUIET_MS.window);
    if (extension.isActive) throw new Error('The extension was activated before the clock started.');
    const start = performance.now();
    const { painter } = (await extension.activate()).internalsForTests.hints;
    const paint = painter.paint.bind(painter);
    painter.paint = (editor, marks) => {
      paint(editor, marks);
      if ([...marks.keys()].some((key) => key.includes('--vscode-undertone-'))) banded.fire();
    };
    return performance.now() - start;
  };

  const opening = async () => {
    const open = await openerOf(FILES.long);
    await setTimeout(QUIET_MS.file);
    const start = performance.now();
    const [shown, drawn] = await Promise.all([
      next(vscode.window.onDidChangeActiveTextEditor, Boolean),
      next(banded.event),
      open(),
    ]);
    await close();
    return { text: shown - start, band: drawn - start };
  };

  const typing = async (turn: Turn): Promise<Typing> => {
    const isPaused = turn === 'paused' || turn === 'downloading';
    const setStore = (folder?: string) =>
      vscode.workspace.getConfiguration('undertone').update('model.folder', folder, true);
    // Each turn has a new process, whose caches are empty.
    await command('undertone.restart');
    if (isPaused) await command('undertone.togglePause');
    if (turn === 'downloading') await setStore(emptyStore);
    await Promise.all([isPaused || next(banded.event), (await openerOf(FILES[turn === 'short' ? turn : 'long']))()]);
    await setTimeout(QUIET_MS.file);

    const [keys, delays] = [[] as number[], monitorEventLoopDelay({ resolution: 1 })];
    unanswered = [];
    const listener = banded.event(() => keys.push(...unanswered.splice(0).map((time) => performance.now() - time)));
    delays.enable();
    const download = turn === 'downloading' && command('undertone.downloadModel', 'small');
    for (const text of TYPED) await Promise.all([command('type', { text }), setTimeout(KEY_INTERVAL_MS)]);
    await download;
    if (!isPaused && unanswered.length > 0) await next(banded.event);
    delays.disable();
    listener.dispose();
    await close();
    if (turn === 'downloading') await setStore(undefined);
    return { keys, longestBlock: delays.max / 1e6 };
  };

  let times: WindowTimes = { activating: await activating(), opening: await opening() };
  for (const turn of turns) times = { ...times, [turn]: await typing(turn) };
  await writeFile(uriOf(TIMES_FILE).fsPath, JSON.stringify(times));
}
