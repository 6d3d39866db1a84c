import * as vscode from 'vscode';
import type { TextFormat } from '../core/sentence';
import type { ReadingMethods } from '../protocol/workers';
import { editsOf, stampOf } from './ranges';
import type { WorkerProcess } from './worker-process';

export function formatOf(document: vscode.TextDocument): TextFormat {
  return ['markdown', 'mdx', 'quarto', 'rmd'].includes(document.languageId) ? 'markdown' : 'text';
}

/** Keeps a reading process's copies of documents the same as the editor's. */
export class DocumentMirror implements vscode.Disposable {
  private readonly copies = new Map<string, { version: number; eol: vscode.EndOfLine }>();
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument((event) => {
      const stamp = stampOf(event.document);
      const copy = this.copies.get(stamp.uri);
      // A change of line ends moves every offset and lists no edit, so it is left for `include` to send the text anew.
      if (event.contentChanges.length === 0 || copy?.version !== stamp.version - 1 || copy.eol !== event.document.eol)
        return;
      copy.version = stamp.version;
      this.worker.call('change', { ...stamp, edits: editsOf(event) }).catch(() => this.copies.delete(stamp.uri));
    }),
    vscode.workspace.onDidCloseTextDocument((document) => {
      const { uri } = stampOf(document);
      if (this.copies.delete(uri)) this.worker.call('close', { uri }).catch(() => undefined);
    }),
  );

  constructor(private readonly worker: WorkerProcess<ReadingMethods>) {}

  /** Messages arrive in order, so the copy is current for any question sent after this. */
  include(document: vscode.TextDocument): void {
    const stamp = stampOf(document);
    const copy = this.copies.get(stamp.uri);
    if (copy?.version === stamp.version && copy.eol === document.eol) return;
    this.copies.set(stamp.uri, { version: stamp.version, eol: document.eol });
    this.worker
      .call('open', { ...stamp, format: formatOf(document), text: document.getText() })
      .catch(() => this.copies.delete(stamp.uri));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
