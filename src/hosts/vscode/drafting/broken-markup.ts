import * as vscode from 'vscode';
import type { Services } from '../services';
import { readSettings } from '../settings';
import { DocumentProblems } from './document-problems';

/** Lists among the editor's problems each comment or block that is never closed. */
export class BrokenMarkup extends DocumentProblems {
  constructor(services: Services) {
    super(services, vscode.DiagnosticSeverity.Warning);
  }

  protected async *remarksOn(document: vscode.TextDocument, signal: AbortSignal) {
    // With hints off, nothing else would start the scorer.
    if (readSettings(document).style === 'off') return;
    yield await this.services.scorer.ask(document, 'notices', {}, { signal });
  }
}
