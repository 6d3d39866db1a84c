import * as vscode from 'vscode';
import { onDidMove } from '../documents/word-documents';
import { reportFailure } from '../notifications';
import { Owner } from '../owner';
import type { Services } from '../services';

/**
 * The extension's side of one view. A page that loads, or loads again, is sent the last message of each kind. `state` is
 * what the view is rebuilt from after a reload, and a `uri` in it follows renames.
 */
export abstract class PanelHost<In extends { kind: string }, Out extends { kind: string }, State> extends Owner {
  readonly sent = new Map<Out['kind'], Out>();
  /** The editor would hold messages back for a page that is still loading, which would then get them twice. */
  private hasLoaded = false;

  constructor(
    readonly panel: vscode.WebviewPanel,
    public state: State,
    protected readonly services: Services,
  ) {
    super();
    this.own(
      panel.onDidDispose(() => this.dispose()),
      panel.webview.onDidReceiveMessage(async (message: In) => {
        if (message.kind !== 'ready') return reportFailure(() => this.receive(message));
        this.hasLoaded = true;
        this.save({});
        for (const each of this.sent.values()) this.send(each);
      }),
      onDidMove((moved) => {
        const { uri } = Object(this.state) as { uri?: string };
        const renamed = uri === undefined ? undefined : moved(vscode.Uri.parse(uri));
        if (!renamed) return;
        this.state = { ...this.state, uri: renamed.toString() };
        this.save({});
        this.onRenamed?.(renamed);
      }),
    );
  }

  /** What it throws is shown to the user. */
  abstract receive(message: In): Promise<void>;

  protected onRenamed?(uri: vscode.Uri): void;

  protected post(message: Out): void {
    this.sent.set(message.kind, message);
    this.send(message);
  }

  protected save(change: Partial<State>): void {
    this.state &&= { ...this.state, ...change };
    this.send({ kind: 'save', state: this.state });
  }

  private send(message: object): void {
    if (this.hasLoaded && !this.isDisposed) void this.panel.webview.postMessage(message);
  }
}
