import { posix } from 'node:path';
import * as vscode from 'vscode';
import { causeOf, InputError } from '../../../base/errors';
import { LEARNED_SUFFIX, learnedName } from '../../../emotion/learned';
import type { ColumnDescription } from '../../../features/tables/types';
import { learnedPath, removeLearned } from '../../../models/store/learned-emotions';
import type { ParametersOf, TableMethods } from '../../rpc/methods';
import type { WorkerProcess } from '../../rpc/worker-process';
import { readyScorer } from '../command-place';
import { parentOf } from '../documents/workspace-disk';
import { isEmotion, learnedEmotions, lookForEmotions } from '../models/known-emotions';
import { currentStore } from '../models/workers';
import { notify } from '../notifications';
import { withoutIcons } from '../plain-text';
import { changeSetting } from '../settings';
import type { TableServices } from '../tables/commands';
import { itemOf, loadTable, pickColumn, pickTable } from '../tables/table-file';

type FromTable = Exclude<ParametersOf<TableMethods['learn']>, { text: string }>;

/** Learns, installs and removes the user's own emotions, and keeps the processes up with them. */
export class Learning implements vscode.Disposable {
  private readonly listeners: vscode.Disposable;
  private readonly reported = new Set<string>();

  constructor(
    private readonly services: TableServices,
    private readonly restart: () => unknown,
  ) {
    lookForEmotions(currentStore().home);
    this.listeners = vscode.Disposable.from(
      vscode.window.onDidChangeWindowState(({ focused }) => focused && this.refresh()),
      services.scorer.onDidChangeState((state) => {
        if (state.kind === 'ready') for (const name of state.stale) void this.offerRefit(name);
      }),
    );
  }

  async refresh(): Promise<void> {
    if (lookForEmotions(currentStore().home)) await this.restart();
  }

  /** `given` is the `Uri` of a table or of an emotion's file, or an object with `uri`, `name`, `column` and `label`. */
  async learn(given?: unknown): Promise<void> {
    const { workers, activities } = this.services;
    const asked = (given instanceof vscode.Uri ? { uri: given } : Object(given)) as Partial<FromTable> & {
      uri?: unknown;
    };
    const showing = vscode.window.activeTextEditor?.document.uri;
    const uri = await pickTable(asked.uri ?? (showing?.path.endsWith(LEARNED_SUFFIX) ? showing : undefined), ['json']);
    if (!uri) return;
    const worker = workers.start('table');
    try {
      const request = /\.json$/i.test(uri.path)
        ? { file: posix.basename(uri.path), text: Buffer.from(await vscode.workspace.fs.readFile(uri)).toString() }
        : await pickExamples(worker, uri, asked);
      const output = request && 'name' in request ? await pickOutput(uri, request.name) : null;
      if (!request || output === undefined || !(await readyScorer(this.services))) return;
      const learned = await activities.notify((job) => worker.call('learn', request, job));
      if (!learned) return;
      await this.refresh();
      if (output) await vscode.workspace.fs.writeFile(output, Buffer.from(learned.text));
      const kept = output ? ` ${posix.basename(output.path)} has your examples.` : '';
      void notify('information', `“${learned.name}” is installed. ${learned.lines.join(' ')}${kept}`, 'Show It').then(
        async (show) => {
          if (show && isEmotion(learned.name)) await changeSetting('emotion', learned.name);
        },
      );
    } finally {
      worker.dispose();
    }
  }

  /** `given` may be its name. */
  async remove(given?: unknown): Promise<void> {
    await this.refresh();
    if (learnedEmotions().length === 0) throw new InputError('No learned emotion is installed.');
    const placeHolder = 'Remove which emotion? Your own copy of its file stays.';
    const name =
      typeof given === 'string' ? given : await vscode.window.showQuickPick(learnedEmotions(), { placeHolder });
    if (name !== undefined) await removeLearned(currentStore().home, name);
    await this.refresh();
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async offerRefit(name: string): Promise<void> {
    if (this.reported.has(name)) return;
    this.reported.add(name);
    const message = `Undertone: “${name}” was learned with another scorer, or is damaged, so it cannot be shown.`;
    if (await notify('warning', message, 'Fit It Again'))
      await vscode.commands.executeCommand(
        'undertone.learnEmotion',
        vscode.Uri.file(learnedPath(currentStore().home, name)),
      );
  }
}

async function pickExamples(
  worker: WorkerProcess<TableMethods>,
  uri: vscode.Uri,
  asked: Partial<FromTable>,
): Promise<FromTable | undefined> {
  const table = await loadTable(worker, uri, asked.sheet);
  const column = table && (asked.column ?? (await pickColumn(table.columns)));
  if (!table || column === undefined) return undefined;
  const labels =
    asked.label === undefined
      ? await pickLabels(table.columns.filter(({ name }) => name !== column))
      : { label: asked.label, positive: asked.positive };
  const name = labels && (asked.name ?? (await askName(labels.positive ?? labels.label)));
  return labels && name !== undefined ? { name: learnedName(name), sheet: table.sheet, column, ...labels } : undefined;
}

async function pickLabels(
  columns: readonly ColumnDescription[],
): Promise<Pick<FromTable, 'label' | 'positive'> | undefined> {
  if (columns.length === 0)
    throw new InputError('The table needs a column of labels: yes and no, or numbers on a scale.');
  const items = columns.toSorted((a, b) => a.distinct - b.distinct).map(itemOf);
  const { column } =
    (await vscode.window.showQuickPick(items, { placeHolder: 'Which column holds the labels?' })) ?? {};
  if (!column?.names) return column && { label: column.name };
  const names = column.names.map((positive) => ({ positive, label: withoutIcons(positive) }));
  const chosen = await vscode.window.showQuickPick(names, { placeHolder: 'Which label has the emotion?' });
  return chosen && { label: column.name, positive: chosen.positive };
}

function askName(value: string): Thenable<string | undefined> {
  return vscode.window.showInputBox({
    prompt: 'Name the emotion with a word that fits “more …”, such as nostalgic.',
    value: value.toLowerCase() === 'label' ? '' : value.toLowerCase(),
    validateInput: (typed) => {
      try {
        return void learnedName(typed);
      } catch (error) {
        return causeOf(error);
      }
    },
  });
}

/** Beside the table, unless there is such a file already. */
async function pickOutput(table: vscode.Uri, name: string): Promise<vscode.Uri | undefined> {
  const beside = vscode.Uri.joinPath(parentOf(table), name + LEARNED_SUFFIX);
  const isFree = await vscode.workspace.fs.stat(beside).then(
    () => false,
    () => table.scheme !== 'untitled',
  );
  return isFree ? beside : vscode.window.showSaveDialog({ defaultUri: beside, filters: { Emotions: ['json'] } });
}
