import * as vscode from 'vscode';
import { signalOf } from './activities';
import type { FileScope } from './file-scope';
import { spanOf } from './ranges';
import type { ReadingService } from './reading-service';

const KIND = vscode.CodeActionKind.RefactorRewrite.append('undertone');

export function registerCodeActions(reading: ReadingService, scope: FileScope): vscode.Disposable {
  const provider: vscode.CodeActionProvider = {
    async provideCodeActions(document, range, { triggerKind }, token) {
      // A light bulb that followed the cursor through every sentence would be noise.
      if ((range.isEmpty && triggerKind !== vscode.CodeActionTriggerKind.Invoke) || scope.refusalOf(document))
        return [];
      const span = spanOf(document, range);
      const [passage] = (await reading.ask(document, 'passageAt', { span }, signalOf(token))) ?? [];
      if (!passage) return [];
      return (passage.finished ? ['Rewrite'] : ['Complete', 'Rewrite']).map((verb) => {
        const action = new vscode.CodeAction(`${verb} toward an emotion…`, KIND);
        const place = { uri: document.uri.toString(), offset: span.start, end: span.end };
        action.command = { title: action.title, command: `undertone.${verb.toLowerCase()}`, arguments: [place] };
        return action;
      });
    },
  };
  return vscode.languages.registerCodeActionsProvider('*', provider, { providedCodeActionKinds: [KIND] });
}
