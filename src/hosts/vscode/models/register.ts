import * as vscode from 'vscode';
import { notify, reportFailure } from '../notifications';
import type { Feature, Services } from '../services';

export function registerModels({ workers, scorer, generator, installer, writers, restart }: Services): Feature {
  const modelListeners = vscode.Disposable.from(
    vscode.workspace.onDidChangeConfiguration(
      (event) =>
        ['undertone.model.folder', 'undertone.context'].some((key) => event.affectsConfiguration(key)) && restart(),
    ),
    scorer.onDidChangeState(async (state) => {
      if (state.kind === 'ready') installer.warnOnce(state.warning);
      if (state.kind === 'missing') await reportFailure(() => installer.suggest());
      if (state.kind === 'failed' && (await notify('error', `Undertone: ${state.cause}`, 'Restart')))
        await restart(false);
    }),
  );
  return {
    parts: { modelListeners },
    commands: {
      togglePause: () => restart(!workers.isPaused),
      restart: () => restart(false),
      downloadModel: (size) => installer.choose(size),
      importModel: (folder) => installer.import(folder),
      chooseWriter: async () => {
        const writer = await writers.choose();
        if (writer) await generator.prepare(writer);
      },
    },
  };
}
