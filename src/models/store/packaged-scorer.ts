import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { lstat, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir, uptime } from 'node:os';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { UndertoneError } from '../../base';
import { findDamage, INVENTORY } from './inventory';

export const ADAPTER_FILE = 'adapter.safetensors';
export const RECORD_FILE = 'record.json';

const RECORD = v.object({
  /** The name that the graph's folder had in the store. */
  key: v.string(),
  /** The SHA-256 of each trained file. */
  hashes: v.object({ adapter: v.string(), scorer: v.string(), bands: v.string() }),
  /** Every file that scoring reads, the heads included. */
  files: INVENTORY,
});

export type PackageRecord = v.InferOutput<typeof RECORD>;

/**
 * A package has the converted scorer in place of the adapter. A clone has the adapter, so it converts its own scorer,
 * whatever packaging may have left there.
 */
export function isScorerPackaged(scorerFolder: string): boolean {
  return !existsSync(join(scorerFolder, ADAPTER_FILE));
}

export function packagedFolderOf(scorerFolder: string): string {
  return join(scorerFolder, '..', 'converted');
}

/** The converted scorer that came with a package: what the converter wrote, and the backbone's settings and tokenizer. */
export class PackagedScorer {
  readonly folder: string;
  readonly record: PackageRecord;

  constructor(scorerFolder: string) {
    this.folder = packagedFolderOf(scorerFolder);
    this.record = v.parse(RECORD, JSON.parse(readFileSync(join(this.folder, RECORD_FILE), 'utf8')));
  }

  /**
   * Calls `open` if every file is sound. They are read in full only if one has changed, or the machine has started, since
   * `open` last succeeded; `isUntried` says so. A power cut can empty a new file and leave its times as they were.
   */
  async openChecked<T>(open: (isUntried: boolean) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const marker = await this.markerPath();
    if (await isFromThisBoot(marker)) return open(false);
    const damaged = await findDamage(this.folder, this.record.files, signal);
    if (damaged !== undefined)
      throw new UndertoneError(`The model file ${basename(damaged)} is damaged. Install Undertone again.`);
    const opened = await open(true);
    await rm(marker, { force: true })
      .then(() => writeFile(marker, '', { flag: 'wx' }))
      // Then the next start checks again.
      .catch(() => undefined);
    return opened;
  }

  /** An empty file, named for the state of the files. It is not in the store, which may be read-only or shared. */
  private async markerPath(): Promise<string> {
    const hash = createHash('sha256').update(JSON.stringify([this.folder, this.record, process.getuid?.()]));
    for (const { name } of this.record.files) {
      const found = await stat(join(this.folder, name), { bigint: true }).catch(() => undefined);
      hash.update([found?.size, found?.mtimeNs, found?.ctimeNs, '\n'].join());
    }
    return join(tmpdir(), `undertone-checked-${hash.digest('hex').slice(0, 24)}`);
  }
}

/** The temporary folder is everyone's, so only the user's own file counts. */
async function isFromThisBoot(marker: string): Promise<boolean> {
  const found = await lstat(marker).catch(() => undefined);
  if (!found || found.uid !== (process.getuid?.() ?? found.uid)) return false;
  return found.mtimeMs > Date.now() - uptime() * 1000;
}
