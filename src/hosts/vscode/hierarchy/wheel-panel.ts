import * as vscode from 'vscode';
import { InputError } from '../../../base/errors';
import { groupBy, highest } from '../../../base/lists';
import { aboutWord } from '../../../emotion/shaver';
import { DEFAULT_TREE, type WheelChoice } from '../../../features/hierarchy/tree';
import type { Feelings, Findings } from '../../../features/hierarchy/types';
import { columnsOf } from '../../../presentation/table';
import type { FromWheelView, ToWheelView } from '../../webview/wheel/messages';
import { rangeOf } from '../documents/ranges';
import { putCursorAt } from '../documents/reveal';
import type { ChartServices } from '../hints/chart-panel';
import { LatestTask } from '../latest-task';
import { noticeOf } from '../models/scorer-client';
import type { Workers } from '../models/workers';
import { followedEditor, onFollowingChange } from '../panels/followed-editor';
import { loadPage, onMessage, openBeside } from '../panels/webview-page';
import { oneLine } from '../plain-text';
import { changeSetting } from '../settings';
import { actOn } from './findings-panel';

const EDIT_DELAY_MS = 400;
const MAX_LISTED = 100;

/** The wheels. They follow the last prose editor that had the focus, and compute only while they are visible. */
export class WheelPanel {
  readonly panel = openBeside('undertone.wheel', 'Emotion Wheel');
  /** The last message of each kind. */
  readonly sent = new Map<ToWheelView['kind'], ToWheelView>();
  private isClosed = false;
  private editor?: vscode.TextEditor;
  private findings?: Findings;
  private choice: WheelChoice = { writer: 'large', ...DEFAULT_TREE };
  private placed: Feelings['placed'] = [];
  private chosen: readonly string[] = [];
  private readonly placing = new LatestTask((signal) => this.place(signal));

  constructor(private readonly services: ChartServices & { readonly workers: Workers }) {
    const { panel, placing } = this;
    const refresh = () => {
      this.editor = followedEditor(this.editor, services.scope);
      placing.start();
    };
    const subscriptions = vscode.Disposable.from(
      placing,
      onFollowingChange(panel, services, refresh),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (document === this.editor?.document) placing.start(EDIT_DELAY_MS);
      }),
    );
    panel.onDidDispose(() => {
      this.isClosed = true;
      subscriptions.dispose();
    });
    onMessage(panel, (message: FromWheelView) => this.receive(message));
    loadPage(panel.webview, services.root, 'wheel-view.js');
    refresh();
  }

  async receive(message: FromWheelView): Promise<void> {
    const { editor, findings, services } = this;
    switch (message.kind) {
      case 'ready':
        this.placing.start();
        return this.showTree(this.choice);
      case 'choose':
        return this.showTree(message.choice);
      case 'list':
        this.chosen = message.words;
        this.list();
        return;
      case 'show':
        return changeSetting('emotion', aboutWord(message.word).emotion);
      case 'rewrite':
        if (!editor) throw new InputError('Open a Markdown or text file beside the wheel.');
        await vscode.window.showTextDocument(editor.document, editor.viewColumn);
        return vscode.commands.executeCommand('undertone.rewrite', { word: message.word });
      case 'reveal': {
        const span = this.placed[message.sentence];
        if (!editor || !span) return;
        putCursorAt(editor, span);
        return;
      }
      default:
        if (findings) await actOn(findings, message.kind, services.workers);
    }
  }

  private async showTree(choice: WheelChoice): Promise<void> {
    this.choice = choice;
    const findings = await this.services.workers.once('table', (worker) => worker.call('tree', choice));
    if (choice === this.choice) this.post({ kind: 'tree', findings: (this.findings = findings) });
  }

  private async place(signal: AbortSignal): Promise<void> {
    const { scorer, scope } = this.services;
    const document = this.editor?.document;
    if (!this.panel.visible) return;
    const notice = document
      ? (scope.refusalOf(document) ?? noticeOf(scorer.state))
      : 'Open a Markdown or text file beside the wheel to see where its sentences fall.';
    if (!document || notice) {
      this.show([], notice ?? '');
      return;
    }
    const count = (value: number) => value.toLocaleString('en');
    for (let waiting = 1; waiting > 0;) {
      const feelings = await scorer.ask(document, 'feelings', {}, { signal });
      if (!feelings) return;
      ({ waiting } = feelings);
      const caption = `${vscode.workspace.asRelativePath(document.uri)}: the scorer finds a clear feeling in ${count(feelings.placed.length)} of ${count(feelings.total)} sentences`;
      this.show(feelings.placed, `${caption}${waiting > 0 ? `, with ${count(waiting)} still to read` : ''}.`);
    }
  }

  private show(placed: Feelings['placed'], caption: string): void {
    this.placed = placed;
    const counts = Object.fromEntries(
      Array.from(
        groupBy(placed, ({ word }) => word),
        ([word, own]) => [word, own.length],
      ),
    );
    this.post({ kind: 'counts', caption, counts });
    this.list();
  }

  private list(): void {
    const { chosen, editor } = this;
    if (chosen.length === 0) return;
    const found = this.placed.flatMap((each, link) => (chosen.includes(each.word) ? { ...each, link } : []));
    const rows = highest(found, MAX_LISTED, ({ score }) => score).map(({ word, score, link, ...span }) => {
      const range = editor && rangeOf(editor.document, span);
      const text = oneLine(editor?.document.getText(range) ?? '');
      return [
        { text: `Line ${String((range?.start.line ?? 0) + 1)}`, link },
        { text: word },
        { text },
        { text: score.toFixed(2), isNumber: true },
      ];
    });
    const note = `At “${chosen[0] ?? ''}”${chosen.length > 1 ? ' and the words under it' : ''}, strongest first${found.length > MAX_LISTED ? `: ${String(MAX_LISTED)} of ${String(found.length)}` : ''}.`;
    this.post({
      kind: 'sentences',
      table: {
        id: 'sentences',
        title: 'Sentences',
        note,
        columns: columnsOf(['Place', 'Word', 'Sentence'], ['Score']),
        rows,
      },
    });
  }

  private post(message: ToWheelView): void {
    this.sent.set(message.kind, message);
    if (!this.isClosed) void this.panel.webview.postMessage(message);
  }
}

/** Opens the one wheel. */
export class WheelOpener {
  current?: WheelPanel;

  constructor(private readonly services: ConstructorParameters<typeof WheelPanel>[0]) {}

  show(): void {
    this.current?.panel.reveal();
    if (this.current) return;
    this.current = new WheelPanel(this.services);
    this.current.panel.onDidDispose(() => (this.current = undefined));
  }
}
