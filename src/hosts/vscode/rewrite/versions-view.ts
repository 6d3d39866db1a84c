import * as vscode from 'vscode';
import type { FromVersionsView, ToVersionsView, VersionList } from '../../webview/versions/messages';
import { editorShowing } from '../documents/editors';
import { Owner } from '../owner';
import { PanelHost } from '../panels/panel-host';
import { PanelOpener } from '../panels/panel-opener';
import type { Services } from '../services';

type Listener = (message: FromVersionsView) => void;

/** It saves no state, since that would quote the text, so it does not come back after a reload. */
class VersionsPanel extends PanelHost<FromVersionsView, ToVersionsView, unknown> {
  listener?: Listener;

  show(list: VersionList): void {
    this.post({ kind: 'list', list });
  }

  receive(message: FromVersionsView): Promise<void> {
    this.listener?.(message);
    return Promise.resolve();
  }
}

/** The list of versions, beside the text. A quick pick would cover the text, and cannot wrap a line. */
export class VersionsView extends Owner {
  private readonly panels: PanelOpener<VersionsPanel>;
  private document?: vscode.TextDocument;

  /** Closing the tab is told as `cancel`. */
  constructor(
    services: Services,
    private readonly listener: Listener,
  ) {
    super();
    this.panels = this.own(new PanelOpener('versions', VersionsPanel, services));
  }

  /** It takes the keyboard. */
  openBeside(document: vscode.TextDocument): void {
    this.document = document;
    if (this.panels.current) {
      this.panels.current.panel.reveal();
      return;
    }
    // `Beside` counts from the active editor, and so could cover a text that is not the active one.
    const column = editorShowing(document)?.viewColumn;
    const viewColumn = vscode.window.tabGroups.all.find(
      (group) => column !== undefined && group.viewColumn > column,
    )?.viewColumn;
    const opened = this.panels.open('Versions', undefined, { viewColumn: viewColumn ?? vscode.ViewColumn.Beside });
    opened.listener = this.listener;
    opened.panel.onDidDispose(() => this.listener({ kind: 'cancel', id: 0 }));
  }

  show(list: VersionList): void {
    this.panels.current?.show(list);
  }

  /** Gives the keyboard back to the text, if the list had it. */
  async close(): Promise<void> {
    const panel = this.panels.current?.panel;
    const editor = panel?.active && this.document ? editorShowing(this.document) : undefined;
    panel?.dispose();
    if (editor) await vscode.window.showTextDocument(editor.document, editor.viewColumn);
  }
}
