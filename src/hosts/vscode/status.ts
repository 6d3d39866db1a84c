import * as vscode from 'vscode';
import { describeAmount } from '../../base';
import { titleOf } from '../../emotion';
import { describeMissing } from './models/missing-emotion';
import { withoutIcons } from './notifications';
import { Owner } from './owner';
import type { Services } from './services';
import { readSettings } from './settings';

/** The one status item. It shows beside prose, and while something long is going on. */
export class StatusItem extends Owner {
  private readonly item = vscode.window.createStatusBarItem('undertone.status', vscode.StatusBarAlignment.Right, 100);

  constructor(private readonly services: Services) {
    super();
    const { scorer, scope, activities } = services;
    this.item.name = 'Undertone';
    this.item.command = 'undertone.showMenu';
    const update = () => this.update();
    this.own(
      this.item,
      scorer.onDidChangeState(update),
      scope.onDidChange(update),
      activities.onDidChange(update),
      vscode.window.onDidChangeActiveTextEditor(update),
    );
    update();
  }

  get text(): string {
    return this.item.text;
  }

  private update(): void {
    const document = (vscode.window.activeTextEditor ?? vscode.window.visibleTextEditors[0])?.document;
    const [icon, text, detail] = this.describe(document);
    this.item.text = `$(${icon}) ${text}`;
    this.item.tooltip = `${detail} Click for Undertone's menu.`;
    this.item.accessibilityInformation = { label: `${text}. ${detail}`, role: 'button' };
    if (this.services.activities.current ?? (document && this.services.scope.isProse(document))) this.item.show();
    else this.item.hide();
  }

  private describe(document?: vscode.TextDocument): [icon: string, text: string, detail: string] {
    const { state } = this.services.scorer;
    const activity = this.services.activities.current;
    if (activity) return ['loading~spin', `${activity.activity} ${describeAmount(activity)}`, 'Undertone is working.'];
    if (state.kind === 'paused') return ['debug-pause', 'Undertone paused', 'Nothing is being scored.'];
    const refusal = document && this.services.scope.refusalOf(document);
    if (refusal) return ['circle-slash', 'Undertone off', refusal];
    if (state.kind === 'missing') return ['cloud-download', 'Undertone needs its model', state.cause];
    if (state.kind === 'failed') return ['warning', 'Undertone stopped', state.cause];
    if (state.kind === 'loading') return ['loading~spin', 'Undertone loading', 'The scorer is starting.'];
    const { emotion, askedEmotion } = readSettings(document);
    const missing = describeMissing(askedEmotion);
    if (missing) return ['warning', `${titleOf(emotion)}, not ${withoutIcons(askedEmotion)}`, missing];
    return ['pulse', titleOf(emotion), `Undertone shows ${emotion}.`];
  }
}
