import * as vscode from 'vscode';
import { describeBytes } from '../../../base';
import type { LanguageModel } from '../../../models/chat/language-model';
import { MODEL_SIZES, SCORER_SIZE, type ModelSize } from '../../../models/sizes';
import { KEPT_PERCENT, roomAt, writerCosts, type WriterCost } from '../../../models/store/writer-costs';
import { changeSetting, readSettings } from '../settings';
import { hostOf, machineName, type ModelInstaller } from './install-model';
import type { LanguageModels } from './language-models';
import { currentStore } from './workers';

const OFFERED = 'undertone.writersOffered';

/** What proposes versions: one of Undertone's own writers, or a language model. */
export interface VersionSource {
  readonly name: string;
  readonly writer?: ModelSize;
  readonly languageModel?: LanguageModel;
}

type Item = vscode.QuickPickItem & { readonly take: () => Promise<boolean> };

/** Settles which model writes. Nothing is downloaded until the user has seen its costs and source, and chosen it. */
export class WriterChooser {
  constructor(
    private readonly installer: ModelInstaller,
    private readonly languageModels: LanguageModels,
    private readonly memory: vscode.Memento,
  ) {}

  /** An installed writer, or undefined if the user backed out. The first time, it offers the sizes. */
  async settle(): Promise<ModelSize | undefined> {
    const isOpen = (await this.hasNoneAboveSmall()) && !this.memory.get(OFFERED);
    return isOpen && !(await this.pick(await this.sizes())) ? undefined : this.installed();
  }

  /** The same for versions of a sentence. The small writer rewrites only for a user who has named it. */
  async settleSource(kind: 'rewrite' | 'complete'): Promise<VersionSource | undefined> {
    const isLocal = () => readSettings().source === 'local';
    if (isLocal() && kind === 'rewrite' && (await this.hasNoneAboveSmall())) {
      const sizes = (await this.sizes(true)).filter(({ label }) => label !== SCORER_SIZE);
      if (!(await this.pick([...sizes, ...this.strongerModels()]))) return undefined;
    }
    if (!isLocal()) {
      const languageModel = await this.languageModels.settle();
      return languageModel && { name: languageModel.name, languageModel };
    }
    const writer = await this.settle();
    return writer && { name: `${writer}, Undertone's own`, writer };
  }

  /** The command Choose Writer. It gives the size, if one was chosen. */
  async choose(): Promise<ModelSize | undefined> {
    const isChosen = await this.pick([...(await this.sizes(true)), ...this.strongerModels()]);
    return isChosen && readSettings().source === 'local' ? this.installed() : undefined;
  }

  private async hasNoneAboveSmall(): Promise<boolean> {
    return !readSettings().writer && (await currentStore().largestInstalled()) === SCORER_SIZE;
  }

  private async installed(): Promise<ModelSize | undefined> {
    const store = currentStore();
    const writer = readSettings().writer ?? (await store.largestInstalled());
    return (await store.has(writer)) || (await this.installer.offer(writer)) ? writer : undefined;
  }

  /** The first row does nothing, so a stray Enter starts no download. */
  private async pick(items: readonly Item[]): Promise<boolean> {
    const room = await roomAt(currentStore().home);
    const notNow: Item = { label: 'Not now', take: () => Promise.resolve(false) };
    const chosen = await vscode.window.showQuickPick([notNow, ...items], {
      title: 'Choose the model that writes',
      placeHolder: `Free on ${machineName()}: ${describeBytes(room.memory)} of memory and ${describeBytes(room.disk)} of disk`,
      ignoreFocusOut: true,
    });
    return chosen?.take() ?? false;
  }

  private async sizes(forRewrites = false): Promise<Item[]> {
    const store = currentStore();
    const [room, { isNative }] = await Promise.all([roomAt(store.home), this.installer.runtime()]);
    const listings = (await store.list(MODEL_SIZES)).filter(({ size }) => size !== 'large' || isNative);
    return writerCosts(listings, room)
      .reverse()
      .map((cost) => ({
        ...linesOf(cost, hostOf(store.endpoint), forRewrites),
        take: () => this.takeSize(cost.size, forRewrites),
      }));
  }

  private async takeSize(size: ModelSize, forRewrites: boolean): Promise<boolean> {
    const store = currentStore();
    if (!(await store.has(size))) await this.installer.fetch(size);
    if (!(await store.has(size))) return false;
    await this.memory.update(OFFERED, true);
    const { writer, source } = readSettings();
    // Left on auto, the setting goes on to follow later downloads.
    if (size !== (writer ?? (await store.largestInstalled())) || (forRewrites && size === SCORER_SIZE))
      await changeSetting('rewrite.writer', size);
    if (forRewrites && source !== 'local') await changeSetting('rewrite.source', 'local');
    return true;
  }

  private strongerModels(): Item[] {
    return [
      {
        label: "One of the editor's models…",
        description: `A strong model's first version was kept ${KEPT_PERCENT.strong}% of the time`,
        detail: 'The sentence and the text beside it go to its provider. You are asked first',
        take: () => this.languageModels.chooseEditorModel(),
      },
      {
        label: 'A server…',
        description: 'Ollama, LM Studio, llama.cpp or another that is OpenAI-compatible',
        detail: 'You are asked before any text leaves this machine',
        take: () => this.languageModels.chooseServer(),
      },
    ];
  }
}

function linesOf(
  { size, download, disk, memory, lacking, recommended }: WriterCost,
  host: string,
  forRewrites: boolean,
) {
  const verdict = recommended ? 'recommended' : lacking && `$(warning) too little ${lacking} is free`;
  const costs = [
    download > 0 ? `${describeBytes(download)} from ${host}` : 'No download',
    `${describeBytes(disk)} on disk`,
    `${describeBytes(memory)} of memory`,
    `runs on ${machineName()}`,
  ];
  const kept = forRewrites && `Its first version was kept ${KEPT_PERCENT[size]}% of the time`;
  return { label: size, description: [kept, verdict].filter(Boolean).join(' · '), detail: costs.join(' · ') };
}
