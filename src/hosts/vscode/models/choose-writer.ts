import * as vscode from 'vscode';
import { describeBytes } from '../../../base';
import { SCORER_SIZE, type ModelSize } from '../../../models/sizes';
import { roomAt, writerCosts, type WriterCost } from '../../../models/store/writer-costs';
import { changeSetting, readSettings } from '../settings';
import { hostOf, machineName, type ModelInstaller } from './install-model';
import { currentStore } from './workers';

const OFFERED = 'undertone.writersOffered';

const QUALITIES: Record<ModelSize, string> = {
  small: 'Quick, and often clumsy',
  medium: 'Quick, and good on plain sentences',
  large: 'The best, and the slowest',
};

/** Settles which model writes. Nothing is downloaded until the user has seen its costs and source, and chosen it. */
export class WriterChooser {
  constructor(
    private readonly installer: ModelInstaller,
    private readonly memory: vscode.Memento,
  ) {}

  /** An installed writer, or undefined if the user backed out. The first time, it offers the sizes. */
  async settle(): Promise<ModelSize | undefined> {
    const store = currentStore();
    const { writer } = readSettings();
    if (writer) return (await store.has(writer)) || (await this.installer.offer(writer)) ? writer : undefined;
    const largest = await store.largestInstalled();
    return largest === SCORER_SIZE && !this.memory.get(OFFERED) ? this.choose() : largest;
  }

  async choose(): Promise<ModelSize | undefined> {
    const store = currentStore();
    const [room, { isNative }] = await Promise.all([roomAt(store.home), this.installer.runtime()]);
    const listings = (await store.list()).filter(({ size }) => size !== 'large' || isNative);
    const items = writerCosts(listings, room)
      .sort((a, b) => Number(b.recommended) - Number(a.recommended) || b.memory - a.memory)
      .map((cost) => itemOf(cost, hostOf(store.endpoint)));
    const chosen = await vscode.window.showQuickPick(items, {
      title: `Choose the model that writes. It runs on ${machineName()}.`,
      placeHolder: `Free now: ${describeBytes(room.memory)} of memory and ${describeBytes(room.disk)} of disk`,
      ignoreFocusOut: true,
    });
    if (!chosen) return undefined;
    const { size } = chosen;
    if (!(await store.has(size))) await this.installer.fetch(size);
    if (!(await store.has(size))) return undefined;
    await this.memory.update(OFFERED, true);
    // Left on auto, the setting goes on to follow later downloads.
    if (size !== (readSettings().writer ?? (await store.largestInstalled())))
      await changeSetting('rewrite.writer', size);
    return size;
  }
}

function itemOf({ size, download, disk, memory, lacking, recommended }: WriterCost, host: string) {
  const verdict = recommended ? 'recommended' : lacking && `$(warning) too little ${lacking} is free`;
  const costs = [
    download > 0 ? `${describeBytes(download)} from ${host}` : 'No download',
    `${describeBytes(disk)} on disk`,
    `${describeBytes(memory)} of memory while it writes`,
  ];
  return {
    size,
    label: size,
    description: [QUALITIES[size], verdict].filter(Boolean).join(' · '),
    detail: costs.join(' · '),
  };
}
