import * as vscode from 'vscode';
import { signalOf } from '../activities';
import type { FileScope } from '../documents/file-scope';
import { spanOf } from '../documents/ranges';
import { DIAGNOSTIC_SOURCE } from '../drafting/document-problems';
import type { ScorerClient } from '../models/scorer-client';

const KIND = vscode.CodeActionKind.RefactorRewrite.append('undertone');

export function registerCodeActions(scorer: ScorerClient, scope: FileScope): vscode.Disposable {
  const provider: vscode.CodeActionProvider = {
    async provideCodeActions(document, range, { triggerKind, diagnostics, only }, token) {
      // A light bulb that followed the cursor through every sentence would be noise.
      const departs = diagnostics.some(
        ({ source, severity }) => source === DIAGNOSTIC_SOURCE && severity === vscode.DiagnosticSeverity.Information,
      );
      const isAsked = !range.isEmpty || departs || triggerKind === vscode.CodeActionTriggerKind.Invoke;
      if (!isAsked || scope.refusalOf(document)) return [];
      const span = spanOf(document, range);
      const passage = await scorer.ask(document, 'passageAt', { span }, { signal: signalOf(token) }).catch(() => null);
      if (!passage) return [];
      const place = { uri: document.uri.toString(), offset: span.start, end: span.end };
      // Refactor… shows only actions of its own kind.
      const kind = departs && !only?.intersects(KIND) ? vscode.CodeActionKind.QuickFix : KIND;
      const actionOf = (title: string, command: string) =>
        Object.assign(new vscode.CodeAction(title, kind), {
          command: { title, command: `undertone.${command}`, arguments: [place] },
        });
      return [
        ...(passage.gap === undefined ? [] : [actionOf('Complete toward an emotion…', 'complete')]),
        actionOf('Rewrite toward an emotion…', 'rewrite'),
        ...(passage.named ? [actionOf('Show it instead…', 'showInstead')] : []),
        ...(range.isEmpty
          ? [actionOf('Rewrite toward a finer or broader word…', 'chooseWord')]
          : [actionOf('Tone down…', 'toneDown')]),
        ...(departs
          ? [actionOf('Ignore this sentence', 'toggleIgnored'), actionOf('Remove an intent…', 'removeIntent')]
          : []),
      ];
    },
  };
  return vscode.languages.registerCodeActionsProvider('*', provider, {
    providedCodeActionKinds: [KIND, vscode.CodeActionKind.QuickFix],
  });
}
