import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { describeBytes } from '../../../base';
import { checkFits, MODEL_NAMES, SCORER_SIZE, type ModelName, type RuntimeStatus } from '../../../models/sizes';
import { COSTS } from '../../../models/store/writer-costs';
import type { Activities } from '../activities';
import { askInDialog, log, notify, notifyFailure, reportFailure } from '../notifications';
import type { ScorerClient } from './scorer-client';
import { currentStore, type Workers } from './workers';

const DECLINED = 'undertone.readerDeclined';
const WARNED = 'undertone.runtimeWarning';
const [DOWNLOAD, FROM_FOLDER, NEVER] = ['Download', 'Import from a Folder…', 'Don’t Ask Again'];

const PURPOSES: Record<ModelName, string> = {
  small: 'The smallest writer. It completes sentences, and seldom rewrites well.',
  medium: 'A better writer.',
  large: `The best writer. Takes about ${describeBytes(COSTS.large.memory)} of memory while it works.`,
  themes: 'Tells what the answers in a table are about.',
};

const AS_SCORER = 'Needed for bands and charts. Also writes, plainly.';

/** Gets models into the store. Nothing is downloaded until the user has seen its size and source, and agreed. */
export class ModelInstaller {
  private hasSuggested = false;

  constructor(
    private readonly scorer: ScorerClient,
    private readonly workers: Workers,
    private readonly activities: Activities,
    private readonly memory: vscode.Memento,
  ) {}

  /** For a command that needs the model. Whether it is there in the end. */
  async offer(size: ModelName): Promise<boolean> {
    await this.answer(size, await askInDialog(offerOf(size), DOWNLOAD, FROM_FOLDER));
    return currentStore().has(size);
  }

  /** When prose is opened in a clone that has no scorer yet: once in a window. The status item keeps the offer open. */
  async suggest(): Promise<void> {
    if (this.hasSuggested || this.memory.get(DECLINED)) return;
    this.hasSuggested = true;
    await this.answer(SCORER_SIZE, await notify('information', offerOf(SCORER_SIZE), DOWNLOAD, FROM_FOLDER, NEVER));
  }

  /** How the models would run here. */
  async runtime(): Promise<RuntimeStatus> {
    const status = await this.workers.task('runtime', {});
    this.warnOnce(status.warning);
    return status;
  }

  warnOnce(warning: string | undefined): void {
    if (warning) log.warn(warning);
    if (warning === this.memory.get(WARNED)) return;
    void this.memory.update(WARNED, warning);
    if (warning) void notify('warning', `Undertone: ${warning}`);
  }

  async choose(given?: unknown): Promise<void> {
    const store = currentStore();
    const items = (await store.list(MODEL_NAMES)).map(({ size, bytes, installed }) => ({
      size,
      label: size,
      description: installed
        ? 'installed; choose it to check and mend it'
        : `${describeBytes(bytes)} from ${hostOf(store.endpoint)}`,
      detail: size === SCORER_SIZE && !this.workers.isScorerPackaged ? AS_SCORER : PURPOSES[size],
    }));
    const size =
      MODEL_NAMES.find((name) => name === given) ??
      (await vscode.window.showQuickPick(items, { placeHolder: 'The model to download' }))?.size;
    if (size) await this.fetch(size);
  }

  async import(given?: unknown): Promise<void> {
    const options = {
      canSelectFolders: true,
      canSelectFiles: false,
      title: 'The folder with model.safetensors',
      openLabel: 'Import',
      // In a virtual workspace the dialog would otherwise show that, and not the disk.
      defaultUri: vscode.Uri.file(homedir()),
    };
    const folder = given instanceof vscode.Uri ? given : (await vscode.window.showOpenDialog(options))?.[0];
    if (folder) this.installed(await this.activities.notify((job) => currentStore().import(folder.fsPath, job)));
  }

  /** The download runs in the extension host, because only there do the editor's proxy and certificate settings apply. */
  async fetch(size: ModelName): Promise<void> {
    const store = currentStore();
    checkFits(size, await this.runtime());
    try {
      this.installed(
        await this.activities.notify(async (job) => {
          await store.verify(size, job);
          await store.fetch(size, job);
          return size;
        }),
      );
    } catch (error) {
      void notifyFailure(error, 'Try Again').then((again) =>
        again ? reportFailure(() => this.fetch(size)) : undefined,
      );
    }
  }

  private async answer(size: ModelName, button?: string): Promise<void> {
    if (button === DOWNLOAD) await this.fetch(size);
    if (button === FROM_FOLDER) await this.import();
    if (button === NEVER) await this.memory.update(DECLINED, true);
  }

  private installed(size: ModelName | undefined): void {
    if (size === SCORER_SIZE && 'cause' in this.scorer.state) this.scorer.reset();
  }
}

function offerOf(size: ModelName): string {
  const store = currentStore();
  const { bytes, repo, licence } = store.describe(size);
  return `Undertone needs the ${size} language model: ${describeBytes(bytes)} from ${hostOf(store.endpoint)} (${repo}, ${licence}). It runs on ${machineName()}, and your text goes nowhere else.`;
}

/** Over SSH, in a container or in a browser, the extension runs where the workspace is. */
export function machineName(): string {
  return vscode.env.remoteName ? 'the machine that this window is connected to' : 'this machine';
}

export function hostOf(endpoint: string): string {
  return URL.canParse(endpoint) ? new URL(endpoint).host : 'an address that is not valid';
}
