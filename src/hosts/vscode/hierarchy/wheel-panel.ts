import * as vscode from 'vscode';
import { causeOf, groupBy, grouped, highest, InputError } from '../../../base';
import { aboutWord } from '../../../emotion';
import type { WheelChoice } from '../../../features/hierarchy/tree';
import type { Feelings, Findings } from '../../../features/hierarchy/types';
import { columnsOf } from '../../../presentation/table';
import type { FromWheelView, ToWheelView } from '../../webview/wheel/messages';
import { putCursorAt, rangeOf } from '../documents/ranges';
import { LatestTask } from '../latest-task';
import { noticeOf } from '../models/scorer-client';
import { oneLine, reportFailure } from '../notifications';
import { followedEditor, onFollowingChange } from '../panels/followed-editor';
import { PanelHost } from '../panels/panel-host';
import type { Services } from '../services';
import { changeSetting } from '../settings';
import { actOn } from './findings-panel';

const EDIT_DELAY_MS = 400;
const MAX_LISTED = 100;

/** The wheels. They follow the last prose editor that had the focus, and compute only while they are visible. */
export class WheelPanel extends PanelHost<FromWheelView, ToWheelView, WheelChoice> {
  private editor?: vscode.TextEditor;
  private findings?: Findings;
  private placed: Feelings['placed'] = [];
  private chosen: readonly string[] = [];
  private readonly trees = this.own(this.services.workers.host('task', 'idle'));
  private readonly placing = new LatestTask(
    (signal) => this.place(signal),
    (error) => this.show([], causeOf(error)),
  );

  constructor(panel: vscode.WebviewPanel, choice: WheelChoice, services: Services) {
    super(panel, choice, services);
    const refresh = () => {
      this.editor = followedEditor(this.editor, services.scope);
      this.placing.start();
    };
    this.own(
      this.placing,
      onFollowingChange(panel, services, refresh),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (document === this.editor?.document) this.placing.start(EDIT_DELAY_MS);
      }),
    );
    refresh();
    void reportFailure(() => this.showTree(choice));
  }

  async receive(message: FromWheelView): Promise<void> {
    const { editor, findings, services } = this;
    switch (message.kind) {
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
    this.save(choice);
    this.findings = await this.trees.call('tree', choice);
    this.post({ kind: 'tree', findings: this.findings, choice });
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
    for (let waiting = 1; waiting > 0;) {
      const feelings = await scorer.ask(document, 'feelings', {}, { signal });
      ({ waiting } = feelings);
      const caption = `${vscode.workspace.asRelativePath(document.uri)}: the scorer finds a clear feeling in ${grouped(feelings.placed.length)} of ${grouped(feelings.total)} sentences`;
      this.show(feelings.placed, `${caption}${waiting > 0 ? `, with ${grouped(waiting)} still to read` : ''}.`);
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
        { text: `Line ${(range?.start.line ?? 0) + 1}`, link },
        { text: word },
        { text },
        { text: score.toFixed(2), isNumber: true },
      ];
    });
    const note = `At “${chosen[0] ?? ''}”${chosen.length > 1 ? ' and the words under it' : ''}, strongest first${found.length > MAX_LISTED ? `: ${MAX_LISTED} of ${found.length}` : ''}.`;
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
}
