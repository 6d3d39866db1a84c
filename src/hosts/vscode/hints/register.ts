import * as vscode from 'vscode';
import { lookForEmotions } from '../models/known-emotions';
import { currentStore } from '../models/workers';
import { PanelOpener } from '../panels/panel-opener';
import type { Feature, Services } from '../services';
import { changeSetting, readSettings } from '../settings';
import { ChartPanel } from './chart-panel';
import { chooseEmotion } from './choose-emotion';
import { chooseStyle } from './choose-style';
import { Hints } from './hints';
import { registerHover } from './hover';
import { watchForEndOfLane } from './line-height';

export function registerHints(services: Services): Feature {
  const { scorer, scope, restart, memory } = services;
  const chart = new PanelOpener('chart', ChartPanel, services, {});
  return {
    parts: { chart, hints: new Hints(services), hover: registerHover(scorer, scope), lane: watchForEndOfLane(memory) },
    commands: {
      showChart: () => chart.show('Undertone', {}, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true }),
      chooseEmotion: async (emotion) => {
        if (lookForEmotions(currentStore().emotions)) await restart();
        await chooseEmotion(scorer, emotion);
      },
      chooseStyle: () => chooseStyle(memory),
      toggleTold: () => changeSetting('hints.told', !readSettings(vscode.window.activeTextEditor?.document).marksTold),
      toggleFile: () => vscode.window.activeTextEditor && scope.toggle(vscode.window.activeTextEditor.document),
    },
  };
}
