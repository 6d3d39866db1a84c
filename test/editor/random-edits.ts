import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { itemAt } from '../../src/base/lists';
import { seededRandom } from '../../src/base/random';

const PIECES = [
  ...'a e t . , ! ? " * _ ` [ ] # > 😀 é'.split(' '),
  ...[' ', ' ', '\n', '\n\n', '. ', ' wonderful ', ' dreadful ', '<!-- ', ' -->', '\n\n* * *\n\n'],
  ...[' She wept in terrible grief. ', ' What a happy day it was! ', ' The table is in the hall. '],
];
const MAX_FILE_LENGTH = 1200;

/** Edits, undoes, redoes, moves the cursor and switches among some files. Most steps come before the last has been drawn. */
export async function editAtRandom(files: readonly vscode.Uri[], steps: number, seed: number): Promise<void> {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  let editor = await vscode.window.showTextDocument(itemAt(files, 0), { preview: false });
  for (let step = 0; step < steps; step++) {
    const { document } = editor;
    const { length } = document.getText();
    const [kind, start, reach] = [random(), below(length + 1), below(length > MAX_FILE_LENGTH ? 80 : 4)];
    const [from, to] = [document.positionAt(start), document.positionAt(start + reach)];
    if (kind < 0.04)
      editor = await vscode.window.showTextDocument(itemAt(files, below(files.length)), { preview: false });
    else if (kind < 0.2) await vscode.commands.executeCommand(kind < 0.16 ? 'undo' : 'redo');
    else if (kind < 0.25) editor.selection = new vscode.Selection(from, from);
    else {
      const piece = itemAt(PIECES, below(PIECES.length));
      await editor.edit((builder) => {
        builder.replace(new vscode.Range(from, to), piece);
      });
    }
    if (random() < 0.1) await setTimeout(below(80));
  }
}
