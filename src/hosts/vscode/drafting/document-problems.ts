import * as vscode from 'vscode';
import type { Remark } from '../../../features/hints/types';
import { rangeOf } from '../documents/ranges';
import { LatestTask } from '../latest-task';
import { Owner } from '../owner';
import type { Services } from '../services';

export const DIAGNOSTIC_SOURCE = 'Undertone';

/** What is half typed is not yet a problem. */
const TYPING_DELAY_MS = 1000;

/** Keeps one kind of remark on the visible documents current among the editor's problems. */
export abstract class DocumentProblems extends Owner {
  readonly check = new LatestTask((signal) => this.update(signal));
  private readonly diagnostics = vscode.languages.createDiagnosticCollection();

  constructor(
    protected readonly services: Services,
    private readonly severity: vscode.DiagnosticSeverity,
  ) {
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

  /** Each list takes the place of the one before. */
  protected abstract remarksOn(document: vscode.TextDocument, signal: AbortSignal): AsyncIterable<readonly Remark[]>;

  private async update(signal: AbortSignal): Promise<void> {
    for (const document of new Set(vscode.window.visibleTextEditors.map((editor) => editor.document))) {
      if (this.services.scope.refusalOf(document)) continue;
      for await (const remarks of this.remarksOn(document, signal)) {
        const diagnostics = remarks.map((remark) =>
          Object.assign(new vscode.Diagnostic(rangeOf(document, remark), remark.message, this.severity), {
            source: DIAGNOSTIC_SOURCE,
          }),
        );
        this.diagnostics.set(document.uri, diagnostics);
      }
    }
  }
}
