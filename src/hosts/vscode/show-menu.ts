import * as vscode from 'vscode';
import { isTable } from '../../documents/kinds';
import type { FileScope } from './documents/file-scope';
import type { ScorerClient } from './models/scorer-client';
import { readSettings } from './settings';

/** What a click on the status item offers. Whatever would get things going again comes first. */
export async function showMenu({ state }: ScorerClient, scope: FileScope): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const { emotion, style, marksTold } = readSettings(document);
  const item = (command: string, label: string, description?: string) => ({
    command: `undertone.${command}`,
    label,
    description,
  });
  const items = [
    state.kind === 'missing' && item('downloadModel', '$(cloud-download) Download the Model…'),
    state.kind === 'missing' && item('importModel', '$(folder) Import the Model from a Folder…'),
    state.kind === 'failed' && { ...item('restart', '$(refresh) Restart'), detail: state.cause },
    state.kind === 'paused' && item('togglePause', '$(play) Resume'),
    document && isTable(document.uri.path) && item('analyzeTable', '$(table) Analyze This Table…'),
    item('chooseEmotion', '$(pulse) Choose Emotion…', emotion),
    state.kind !== 'paused' && item('togglePause', '$(debug-pause) Pause'),
    document &&
      item(
        'toggleFile',
        scope.refusalOf(document) ? '$(eye) Show Hints in This File' : '$(eye-closed) Hide Hints in This File',
      ),
    item('chooseStyle', '$(paintcan) Choose Hint Style…', style),
    item('toggleTold', `$(whole-word) ${marksTold ? 'Stop Marking' : 'Mark'} Words That Name a Feeling`),
    item('showChart', '$(graph-line) Show Chart'),
    item('showWheel', '$(pie-chart) Show the Emotion Wheel'),
    item('showBook', '$(book) Show the Book’s Arc'),
    document && item('showBeliefs', '$(organization) Show Who Believes What…'),
    document && item('setIntent', '$(target) Set an Intent…'),
    document && item('rewrite', '$(edit) Rewrite Sentence…'),
    document && item('toneDown', '$(fold-down) Tone Down…'),
    item('showLog', '$(output) Show Log'),
  ].flatMap((entry) => (entry ? [entry] : []));
  const chosen = await vscode.window.showQuickPick(items, { placeHolder: 'Undertone' });
  if (chosen) await vscode.commands.executeCommand(chosen.command);
}
