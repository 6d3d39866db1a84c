import * as vscode from 'vscode';
import { PROSE_LANGUAGES, recognisedFormat, type TextFormat } from '../../../documents/kinds';
import { TOP_LENGTH } from '../../../documents/prose/transcripts/turns';
import type { WorkerHost } from '../../rpc/worker-host';
import { editsOf, stampOf } from './ranges';
import { isWordText } from './word-documents';

/** The format is asked for at every key, and depends only on a document's top. */
const recognised = new WeakMap<vscode.TextDocument, { given: TextFormat; top: string; format: TextFormat }>();

/** It can change with an edit, as when a transcript is pasted into an empty file. */
export function formatOf(document: vscode.TextDocument): TextFormat {
  const given = isWordText(document.uri) ? 'markdown' : (PROSE_LANGUAGES.get(document.languageId) ?? 'text');
  const top = document.getText(new vscode.Range(document.positionAt(0), document.positionAt(TOP_LENGTH)));
  const known = recognised.get(document);
  const format = known?.given === given && known.top === top ? known.format : recognisedFormat(given, top);
  recognised.set(document, { given, top, format });
  return format;
}

/** Keeps a scorer process's copies of documents the same as the editor's. */
export class DocumentMirror implements vscode.Disposable {
  private readonly copies = new Map<string, { version: number; eol: vscode.EndOfLine; rules: string }>();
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
    const format = formatOf(document);
    const [stamp, rules] = [stampOf(document), JSON.stringify([format, ignored, column])];
    const copy = this.copies.get(stamp.uri);
    if (copy?.version === stamp.version && copy.eol === document.eol && copy.rules === rules) return;
    this.copies.set(stamp.uri, { version: stamp.version, eol: document.eol, rules });
    const contents = { format, text: document.getText(), ignored, column };
    this.worker.call('open', { ...stamp, ...contents }).catch(() => this.copies.delete(stamp.uri));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
