import { posix } from 'node:path';
import * as vscode from 'vscode';
import { causeOf, InputError } from '../../../base';
import { LEARNED_SUFFIX, learnedName, type Example } from '../../../emotion';
import type { ColumnDescription } from '../../../features/tables/types';
import { parseLearned } from '../../../models/store/learned-file';
import { moveEmotions } from '../../../models/store/move-emotions';
import type { ScorerStatus } from '../../rpc/methods';
import { argumentOf, readyScorer, type Argument } from '../command-place';
import { parentOf, replaceFiles } from '../documents/workspace-disk';
import { isEmotion, learnedEmotions, lookForEmotions } from '../models/known-emotions';
import { warnIfMissing } from '../models/missing-emotion';
import { currentStore, type Workers } from '../models/workers';
import { askInDialog, notify, reportFailure, withoutIcons } from '../notifications';
import type { Feature, Services } from '../services';
import { changeSetting, readSettings } from '../settings';
import { itemOf, pickTable, pickTextColumn } from '../tables/table-file';

type Asked = Argument & Partial<Record<'name' | 'sheet' | 'column' | 'label' | 'positive', string>>;

/** Learns, installs and removes the user's own emotions, and keeps the processes up with them. */
export function registerLearning(services: Services): Feature {
  const { workers, activities, scorer, restart } = services;
  const refresh = async () => lookForEmotions(currentStore().emotions) && restart();
  const seen = new Set<string>();

  /** `given` is the `Uri` of a table or of an emotion's file, or an object with `uri`, `name`, `column` and `label`. */
  const learnEmotion = async (given: unknown) => {
    const asked = argumentOf(given) as Asked;
    const showing = vscode.window.activeTextEditor?.document.uri;
    const uri = await pickTable(asked.uri ?? (showing?.path.endsWith(LEARNED_SUFFIX) ? showing : undefined));
    if (!uri) return;
    const request = /\.json$/i.test(uri.path)
      ? { file: posix.basename(uri.path), text: Buffer.from(await vscode.workspace.fs.readFile(uri)).toString() }
      : await pickExamples(workers, uri, asked);
    if (!request || !(await mayInstall('name' in request ? request : parseLearned(request.text, request.file)))) return;
    const output = 'name' in request ? await pickOutput(uri, request.name) : null;
    if (output === undefined || !(await readyScorer(services))) return;
    const learned = await activities.notify((job) => workers.task('learn', request, job));
    if (!learned) return;
    await refresh();
    if (output) await replaceFiles([[output, Buffer.from(learned.text)]]);
    const kept = output ? ` ${posix.basename(output.path)} has your examples.` : '';
    void notify('information', `“${learned.name}” is installed. ${learned.lines.join(' ')}${kept}`, 'Show It').then(
      async (show) => show && isEmotion(learned.name) && changeSetting('emotion', learned.name),
    );
  };

  /** `given` may be its name. */
  const removeEmotion = async (given: unknown) => {
    await refresh();
    if (learnedEmotions().length === 0) throw new InputError('No learned emotion is installed.');
    const placeHolder = 'Remove which emotion? Your own copy of its file stays.';
    const name =
      typeof given === 'string' ? given : await vscode.window.showQuickPick(learnedEmotions(), { placeHolder });
    if (name !== undefined) await currentStore().emotions.remove(name);
    await refresh();
  };

  /** Each is seen to once in a window, so that one that cannot be mended does not start the scorer again and again. */
  const mend = async ({ outdated, damaged }: ScorerStatus) => {
    const isNew = (name: string) => !seen.has(name) && seen.add(name);
    for (const name of damaged.filter(isNew))
      void notify(
        'warning',
        `Undertone: the learned emotion “${name}” is damaged. Learn it again from your own copy of its file.`,
      );
    if (outdated.filter(isNew).length > 0)
      await activities.track({}, (job) => workers.task('refit', {}, job)).finally(refresh);
  };

  const takeIn = async () => {
    for (const notice of await moveEmotions(currentStore().emotions))
      void notify('information', `Undertone: ${notice}`);
    await refresh();
  };
  void reportFailure(takeIn);

  /** The command line may have learned it a moment ago. */
  const checkSetting = async () => {
    await refresh();
    warnIfMissing(readSettings(vscode.window.activeTextEditor?.document).askedEmotion);
  };

  const learningListeners = vscode.Disposable.from(
    vscode.window.onDidChangeWindowState(({ focused }) => focused && refresh()),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('undertone.model.folder')) void reportFailure(takeIn);
      if (event.affectsConfiguration('undertone.emotion')) void reportFailure(checkSetting);
    }),
    scorer.onDidChangeState((state) => {
      if (state.kind === 'ready') void reportFailure(() => Promise.all([mend(state), checkSetting()]));
    }),
  );
  return { parts: { learningListeners }, commands: { learnEmotion, removeEmotion } };
}

async function mayInstall({ name, examples }: { name: string; examples?: readonly Example[] }): Promise<boolean> {
  if (!currentStore().emotions.isTaken(name, examples)) return true;
  return Boolean(
    await askInDialog(`An emotion called “${name}” is installed. Replace it and its examples?`, 'Replace'),
  );
}

async function pickExamples(workers: Workers, uri: vscode.Uri, asked: Asked) {
  const table = await pickTextColumn(workers, uri, asked);
  if (!table) return undefined;
  const labels =
    asked.label === undefined ? await pickLabels(table.others) : { label: asked.label, positive: asked.positive };
  const name = labels && (asked.name ?? (await askName(labels.positive ?? labels.label)));
  return labels && name !== undefined
    ? { name: learnedName(name), table: { ...table.file, column: table.column, ...labels } }
    : undefined;
}

async function pickLabels(
  columns: readonly ColumnDescription[],
): Promise<{ label: string; positive?: string } | undefined> {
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
