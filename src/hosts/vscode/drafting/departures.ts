import * as vscode from 'vscode';
import type { Services } from '../services';
import { readSettings } from '../settings';
import { DocumentProblems } from './document-problems';

/** Lists among the editor's problems the sentences that depart from an intent. */
export class Departures extends DocumentProblems {
  constructor(services: Services) {
    super(services, vscode.DiagnosticSeverity.Information);
  }

  protected async *remarksOn(document: vscode.TextDocument, signal: AbortSignal) {
    const { intents } = await this.services.projects.rulesOf(document);
    const { genre } = readSettings(document);
    for (let waiting = intents.length; waiting > 0;) {
      const answer = await this.services.scorer.ask(document, 'departures', { intents, genre }, { signal });
      yield answer.remarks;
      ({ waiting } = answer);
    }
  }
}
