import * as vscode from 'vscode';
import { causeOf } from '../../core/errors';
import { describeBytes, MODEL_SIZES, READER_SIZE, type ModelSize } from '../../core/models';
import type { Activities } from '../activities';
import type { ReadingService } from '../reading-service';
import { currentStore } from '../workers';

const PURPOSES: Record<ModelSize, string> = {
  small: 'Needed for bands and charts. Also writes, plainly.',
  medium: 'A better writer.',
  large: 'The best writer. Takes about 2.5 GB of memory while it works.',
};

/** Gets models into the store. Nothing is downloaded until the user has seen its size and source, and agreed. */
export class ModelInstaller {
  constructor(
    private readonly reading: ReadingService,
    private readonly activities: Activities,
  ) {}

  /** Whether the model is there in the end. */
  async offer(size: ModelSize): Promise<boolean> {
    const store = currentStore();
    const { bytes, repo, licence } = store.describe(size);
    const [download, fromFolder] = ['Download', 'Import from a Folder…'];
    const answer = await vscode.window.showInformationMessage(
      `Undertone needs the ${size} language model: ${describeBytes(bytes)} from ${hostOf(store.endpoint)} (${repo}, ${licence}). It runs on this machine, and your text never leaves it.`,
      download,
      fromFolder,
    );
    if (answer === download) await this.fetch(size);
    if (answer === fromFolder) await this.import();
    return store.has(size);
  }

  async choose(given?: unknown): Promise<void> {
    const store = currentStore();
    const items = (await store.list()).map(({ size, bytes, installed }) => ({
      size,
      label: size,
      description: installed
        ? 'installed; choose it to check and mend it'
        : `${describeBytes(bytes)} from ${hostOf(store.endpoint)}`,
      detail: PURPOSES[size],
    }));
    const size =
      MODEL_SIZES.find((name) => name === given) ??
      (await vscode.window.showQuickPick(items, { placeHolder: 'The model to download' }))?.size;
    if (size) await this.fetch(size);
  }

  async import(given?: unknown): Promise<void> {
    const options = {
      canSelectFolders: true,
      canSelectFiles: false,
      title: 'The folder with model.safetensors',
      openLabel: 'Import',
    };
    const folder = given instanceof vscode.Uri ? given : (await vscode.window.showOpenDialog(options))?.[0];
    if (folder) this.installed(await this.activities.notify((job) => currentStore().import(folder.fsPath, job)));
  }

  /** The download runs in the extension host, because only there do the editor's proxy and certificate settings apply. */
  async fetch(size: ModelSize): Promise<void> {
    const store = currentStore();
    try {
      this.installed(
        await this.activities.notify(async (job) => {
          await store.verify(size, job);
          await store.fetch(size, job);
          return size;
        }),
      );
    } catch (error) {
      void vscode.window
        .showErrorMessage(`Undertone: ${causeOf(error)}`, 'Try Again')
        .then((again) => (again ? this.fetch(size) : undefined));
    }
  }

  private installed(size: ModelSize | undefined): void {
    if (size === READER_SIZE && 'cause' in this.reading.state) this.reading.reset();
  }
}

export function hostOf(endpoint: string): string {
  return URL.canParse(endpoint) ? new URL(endpoint).host : 'an address that is not valid';
}
