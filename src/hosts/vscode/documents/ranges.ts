import * as vscode from 'vscode';
import type { Span, TextEdit } from '../../../base/span';
import type { Versioned } from '../../../features/hints/types';

export function rangeOf(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

export function spanOf(document: vscode.TextDocument, range: vscode.Range): Span {
  return { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
}

/** Each applies to the result of the one before. */
export function editsOf(event: vscode.TextDocumentChangeEvent): TextEdit[] {
  return event.contentChanges.map(({ rangeOffset, rangeLength, text }) => ({
    start: rangeOffset,
    end: rangeOffset + rangeLength,
    text,
  }));
}

export function stampOf(document: vscode.TextDocument): Versioned {
  return { uri: document.uri.toString(), version: document.version };
}
