import * as vscode from 'vscode';
import { PROSE_LANGUAGES, type TextFormat } from '../../../documents/kinds';
import type { WorkerHost } from '../../rpc/worker-host';
import { editsOf, stampOf } from './ranges';
import { isWordText } from './word-documents';

export function formatOf({ uri, languageId }: vscode.TextDocument): TextFormat {
  return isWordText(uri) ? 'markdown' : (PROSE_LANGUAGES.get(languageId) ?? 'text');
}

/** Keeps a scorer process's copies of documents the same as the editor's. */
export class DocumentMirror implements vscode.Disposable {
  private readonly copies = new Map<
    string,
    { version: number; eol: vscode.EndOfLine; ignored: string; column?: string }
  >();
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

  constructor(private readonly worker: WorkerHost<'scorer'>) {}

  /** Messages arrive in order, so the copy is current for any question sent after this. */
  include(document: vscode.TextDocument, ignored: readonly string[], column?: string): void {
    const stamp = stampOf(document);
    const forget = () => this.copies.delete(stamp.uri);
    let copy = this.copies.get(stamp.uri);
    if (copy?.version !== stamp.version || copy.eol !== document.eol || copy.column !== column) {
      this.copies.set(stamp.uri, (copy = { version: stamp.version, eol: document.eol, ignored: '', column }));
      this.worker
        .call('open', { ...stamp, format: formatOf(document), text: document.getText(), column })
        .catch(forget);
    }
    if (copy.ignored === ignored.join('\n')) return;
    copy.ignored = ignored.join('\n');
    this.worker.call('ignore', { ...stamp, texts: ignored }).catch(forget);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
