import { randomBytes } from 'node:crypto';
import * as vscode from 'vscode';
import { reportFailure } from '../notifications';
import { Owner } from '../owner';
import type { Services } from '../services';
import type { PanelHost } from './panel-host';

/** Opens one kind of view, and brings each back with its saved state when the window is reloaded. */
export class PanelOpener<Panel extends PanelHost<never, { kind: string }, unknown>> extends Owner {
  private readonly panels = new Set<Panel>();

  /** `name` is that of the view's folder in hosts/webview. One that saved no state comes back only if there is an `initial`. */
  constructor(
    private readonly name: string,
    private readonly kind: new (panel: vscode.WebviewPanel, state: Panel['state'], services: Services) => Panel,
    private readonly services: Services,
    initial?: Panel['state'],
  ) {
    super();
    this.own(
      vscode.window.registerWebviewPanelSerializer(`undertone.${name}`, {
        deserializeWebviewPanel: (panel, state) =>
          reportFailure(() => ((state ?? initial) ? this.adopt(panel, state ?? initial) : panel.dispose())),
      }),
    );
  }

  /** The last to be opened. */
  get current(): Panel | undefined {
    return [...this.panels].at(-1);
  }

  /** By default beside any text. */
  open(
    title: string,
    state: Panel['state'],
    { viewColumn, preserveFocus }: { viewColumn?: vscode.ViewColumn; preserveFocus?: boolean } = {},
  ): Panel {
    const { Beside, Active } = vscode.ViewColumn;
    const place = {
      viewColumn: viewColumn ?? (vscode.window.visibleTextEditors.length > 0 ? Beside : Active),
      preserveFocus,
    };
    const options = { retainContextWhenHidden: true, enableFindWidget: true };
    return this.adopt(vscode.window.createWebviewPanel(`undertone.${this.name}`, title, place, options), state);
  }

  /** For a view of which there is only one. */
  show(...[title, state, place]: Parameters<this['open']>): void {
    if (this.current) this.current.panel.reveal(undefined, place?.preserveFocus);
    else this.open(title, state, place);
  }

  private adopt(panel: vscode.WebviewPanel, state: Panel['state']): Panel {
    const host = this.own(new this.kind(panel, state, this.services));
    this.panels.add(host);
    panel.onDidDispose(() => this.panels.delete(host));
    loadPage(panel.webview, this.services.root, this.name);
    return host;
  }
}

/** These have a style sheet of their own, which no other view waits for: in a remote window each is a round trip. */
const STYLED_VIEWS = ['beliefs', 'versions'];

/** Gives a webview the page of a view. The page loads nothing but the extension's own script and style. */
function loadPage(webview: vscode.Webview, root: vscode.Uri, view: string): void {
  const address = (...path: string[]) => webview.asWebviewUri(vscode.Uri.joinPath(root, ...path)).toString();
  const nonce = randomBytes(16).toString('base64');
  const sheets = ['webview.css', 'report-view.css', ...(STYLED_VIEWS.includes(view) ? [`${view}-view.css`] : [])];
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
    ${sheets.map((sheet) => `<link rel="stylesheet" href="${address('media', sheet)}">`).join('')}
  </head>
  <body>
    <main id="app"></main>
    <script nonce="${nonce}" src="${address('dist', `${view}-view.js`)}"></script>
  </body>
</html>`;
}
