import * as vscode from 'vscode';
import { rangeOf } from '../documents/ranges';
import { LatestTask } from '../latest-task';
import { Owner } from '../owner';
import type { Services } from '../services';
import { readSettings } from '../settings';

export const DIAGNOSTIC_SOURCE = 'Undertone';

/** A half-typed sentence is not held to an intent. */
const TYPING_DELAY_MS = 1000;

/** Lists among the editor's problems the sentences of visible documents that depart from an intent. */
export class Departures extends Owner {
  readonly check = new LatestTask((signal) => this.update(signal));
  private readonly diagnostics = vscode.languages.createDiagnosticCollection('undertone');

  constructor(private readonly services: Services) {
    super();
    const { scorer, scope } = services;
    const check = () => this.check.start();
    const checkAfresh = () => {
      this.diagnostics.clear();
      check();
    };
    this.own(
      this.check,
      this.diagnostics,
      scorer.onDidChangeState(checkAfresh),
      scope.onDidChange(checkAfresh),
      vscode.window.onDidChangeVisibleTextEditors(check),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (scope.isProse(document)) this.check.start(TYPING_DELAY_MS);
      }),
      vscode.workspace.onDidCloseTextDocument(({ uri }) => this.diagnostics.delete(uri)),
    );
    check();
  }

  private async update(signal: AbortSignal): Promise<void> {
    for (const document of new Set(vscode.window.visibleTextEditors.map((editor) => editor.document))) {
      if (this.services.scope.refusalOf(document)) continue;
      const { intents } = await this.services.projects.rulesOf(document);
      const { genre } = readSettings(document);
      for (let waiting = intents.length; waiting > 0;) {
        const answer = await this.services.scorer.ask(document, 'departures', { intents, genre }, { signal });
        const diagnostics = answer.remarks.map((remark) =>
          Object.assign(
            new vscode.Diagnostic(rangeOf(document, remark), remark.message, vscode.DiagnosticSeverity.Information),
            { source: DIAGNOSTIC_SOURCE },
          ),
        );
        this.diagnostics.set(document.uri, diagnostics);
        ({ waiting } = answer);
      }
    }
  }
}
