import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';
import { notifyFailure } from '../notifications';

/** A view that keeps its page while it is hidden, beside any text. */
export function openBeside(viewType: string, title: string): vscode.WebviewPanel {
  const column = vscode.window.visibleTextEditors.length > 0 ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
  return vscode.window.createWebviewPanel(viewType, title, column, {
    retainContextWhenHidden: true,
    enableFindWidget: true,
  });
}

/** Tells the user of what goes wrong. */
export function onMessage(panel: vscode.WebviewPanel, receive: (message: never) => Promise<void>): void {
  panel.webview.onDidReceiveMessage((message: unknown) =>
    receive(message as never).catch((error: unknown) => notifyFailure(error)),
  );
}

/** Gives a webview the page that `script` builds. The page loads nothing but the extension's own script and style. */
export function loadPage(
  webview: vscode.Webview,
  root: vscode.Uri,
  script: 'webview.js' | `${'book' | 'summary' | 'wheel' | 'findings' | 'beliefs'}-view.js`,
): void {
  const address = (...path: string[]) => webview.asWebviewUri(vscode.Uri.joinPath(root, ...path)).toString();
  const nonce = randomBytes(16).toString('base64');
  webview.options = {
    enableScripts: true,
    localResourceRoots: ['dist', 'media'].map((folder) => vscode.Uri.joinPath(root, folder)),
  };
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource}; script-src 'nonce-${nonce}'; img-src data:">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Undertone</title>
    <link rel="stylesheet" href="${address('media', 'webview.css')}">
    <link rel="stylesheet" href="${address('media', 'report-view.css')}">
    <link rel="stylesheet" href="${address('media', 'beliefs-view.css')}">
  </head>
  <body>
    <main id="app"></main>
    <script nonce="${nonce}" src="${address('dist', script)}"></script>
  </body>
</html>`;
}
