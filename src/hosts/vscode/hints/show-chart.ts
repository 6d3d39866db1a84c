import * as vscode from 'vscode';
import { CHART_VIEW, ChartPanel, type ChartServices } from './chart-panel';

/** Opens the one chart, and brings it back when the window is reloaded. */
export class ChartOpener implements vscode.Disposable {
  current?: ChartPanel;
  private readonly serializer = vscode.window.registerWebviewPanelSerializer(CHART_VIEW, {
    deserializeWebviewPanel: (panel) => {
      if (this.current) panel.dispose();
      else this.adopt(panel);
      return Promise.resolve();
    },
  });

  constructor(private readonly services: ChartServices) {}

  show(): void {
    if (this.current) this.current.panel.reveal(undefined, true);
    else
      this.adopt(
        vscode.window.createWebviewPanel(CHART_VIEW, 'Undertone', {
          viewColumn: vscode.ViewColumn.Beside,
          preserveFocus: true,
        }),
      );
  }

  dispose(): void {
    this.current?.dispose();
    this.serializer.dispose();
  }

  private adopt(panel: vscode.WebviewPanel): void {
    const chart = (this.current = new ChartPanel(panel, this.services));
    panel.onDidDispose(() => {
      chart.dispose();
      this.current = undefined;
    });
  }
}
