import * as vscode from 'vscode';
import { rangeOf } from '../documents/ranges';
import { Owner } from '../owner';
import type { TrackedPassage } from './tracked-passage';

/** Shows in the text which passage the list is about. */
export class PassageMark extends Owner {
  private readonly type = this.own(
    vscode.window.createTextEditorDecorationType({
      backgroundColor: new vscode.ThemeColor('editor.selectionBackground'),
    }),
  );

  constructor(private readonly passage: TrackedPassage) {
    super();
    this.own(
      vscode.workspace.onDidChangeTextDocument(() => this.draw()),
      vscode.window.onDidChangeVisibleTextEditors(() => this.draw()),
    );
    // The list makes the text narrower, and the lines that then wrap can push the passage out of view.
    const narrowed = this.own(
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
        if (textEditor.document !== passage.document) return;
        narrowed.dispose();
        this.reveal();
      }),
    );
    this.draw();
    this.reveal();
  }

  private reveal(): void {
    for (const editor of this.editors)
      for (const range of this.ranges) editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  private draw(): void {
    for (const editor of this.editors) editor.setDecorations(this.type, this.ranges);
  }

  private get editors(): vscode.TextEditor[] {
    return vscode.window.visibleTextEditors.filter(({ document }) => document === this.passage.document);
  }

  private get ranges(): vscode.Range[] {
    const { document, span } = this.passage;
    return span ? [rangeOf(document, span)] : [];
  }
}
