import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Job } from '../../base';
import { MODEL_SIZES, type ModelName, type ModelSize } from '../sizes';
import { forEachFile, totalBytes } from './byte-progress';
import { explainDiskError, filesUnder, hashOf, removeTree, sizeOf, undefinedIfAbsent } from './disk';
import { DEFAULT_PATIENCE, download, partialPathOf, type Connection, type Patience } from './download';
import { buildGraph, isGraphIntact } from './graph-cache';
import { checkOnline, endpointOf, sourceOf, tokenFor } from './hub';
import { copyChecked, recognise, snapshotIn } from './import-folder';
import { emotionPlacesOf, prepareLayout, storeFolderOf, type StoreChoice } from './layout';
import { LearnedEmotions } from './learned-emotions';
import { withLock } from './lock';
import { MANIFEST, type Manifest, type ManifestEntry } from './manifest';
import type { Fetch } from './proxy';
import { Validations } from './validations';

const GRAPH_KEY = /^\w[\w.-]*$/;
/** No key starts with a dot, so no graph can take this name. */
const WORKSHOP = '.building';

export interface ModelStoreOptions extends StoreChoice {
  /** Defaults to HF_ENDPOINT, then to Hugging Face. An empty string means the default. */
  readonly endpoint?: string;
  readonly manifest?: Manifest;
  readonly patience?: Patience;
  /** Defaults to the global one, which the editor sends through its proxy. */
  readonly fetch?: Fetch;
}

export interface ModelDescription<Name extends ModelName = ModelSize> extends ManifestEntry {
  readonly size: Name;
  /** The whole download. */
  readonly bytes: number;
}

export interface ModelListing<Name extends ModelName = ModelSize> extends ModelDescription<Name> {
  readonly installed: boolean;
  /** Some of it is here, and a fetch would carry on from there. */
  readonly partial: boolean;
  /** Converted graphs included. */
  readonly bytesOnDisk: number;
  readonly folder: string;
}

/**
 * The user's backbones and the graphs converted from them. Any number of processes may share one store.
 * A cancelled job rejects with its signal's reason.
 */
export class ModelStore {
  readonly home: string;
  /** What another process needs to find the same folders. */
  readonly choice: StoreChoice;
  readonly endpoint: string;
  private readonly manifest: Manifest;
  private readonly connection: Connection;

  constructor(options: ModelStoreOptions = {}) {
    this.choice = { home: options.home, modelFolder: options.modelFolder };
    this.home = storeFolderOf(this.choice);
    this.endpoint = endpointOf(options.endpoint);
    this.manifest = options.manifest ?? MANIFEST;
    this.connection = { ...(options.patience ?? DEFAULT_PATIENCE), fetch: options.fetch };
  }

  get emotions(): LearnedEmotions {
    return new LearnedEmotions(emotionPlacesOf(this.choice));
  }

  get validations(): Validations {
    return new Validations(emotionPlacesOf(this.choice).data);
  }

  describe<Name extends ModelName>(size: Name): ModelDescription<Name> {
    const entry = this.manifest[size];
    return { size, ...entry, bytes: totalBytes(entry.files) };
  }

  backboneFolder(size: ModelName): string {
    return join(this.areaOf('models', size), this.manifest[size].revision);
  }

  /** Looks only at the files' lengths: each was checked when it entered the store. */
  has(size: ModelName): Promise<boolean> {
    return this.explaining(async () => {
      for (const { name, bytes } of this.manifest[size].files) {
        if ((await sizeOf(join(this.backboneFolder(size), name))) !== bytes) return false;
      }
      return true;
    });
  }

  /** The default generator. With nothing installed it is the smallest, which the caller has yet to fetch. */
  async largestInstalled(): Promise<ModelSize> {
    for (const size of MODEL_SIZES.toReversed()) if (await this.has(size)) return size;
    return MODEL_SIZES[0];
  }

  list<Name extends ModelName>(names: readonly Name[]): Promise<ModelListing<Name>[]> {
    const listing = async (size: Name): Promise<ModelListing<Name>> => {
      const installed = await this.has(size);
      const files = [await filesUnder(this.areaOf('models', size)), await filesUnder(this.areaOf('graphs', size))];
      return {
        ...this.describe(size),
        installed,
        partial: !installed && (await this.bytesFetched(size)) > 0,
        bytesOnDisk: totalBytes(files.flat()),
        folder: this.backboneFolder(size),
      };
    };
    return this.explaining(() => Promise.all(names.map(listing)));
  }

  /** Downloads what is missing. With nothing missing it makes no request and writes nothing. */
  async fetch(size: ModelName, job: Job = {}): Promise<void> {
    if (await this.has(size)) return;
    checkOnline(size);
    const source = sourceOf(this.endpoint, this.manifest[size]);
    const connection = { ...this.connection, token: tokenFor(source) };
    const folder = this.backboneFolder(size);
    await this.changingBackbone(size, job, async () => {
      await mkdir(folder, { recursive: true });
      await forEachFile(this.manifest[size].files, `Downloading the ${size} model`, job, async (file, fileJob) => {
        const path = join(folder, file.name);
        if ((await sizeOf(path)) === file.bytes) return;
        await download(new URL(file.name, source), file, path, connection, fileJob);
      });
    });
  }

  /** Copies a model from a folder of the repository's files, or from its folder in Hugging Face's cache. */
  async import(given: string, job: Job = {}): Promise<ModelName> {
    const source = await snapshotIn(given, this.manifest);
    const size = await recognise(source, this.manifest);
    const folder = this.backboneFolder(size);
    await this.changingBackbone(size, job, async () => {
      await mkdir(folder, { recursive: true });
      await forEachFile(this.manifest[size].files, `Importing the ${size} model`, job, async (file, fileJob) => {
        const path = join(folder, file.name);
        await copyChecked(join(source, file.name), file, path, fileJob);
        await removeTree(partialPathOf(path));
      });
    });
    return size;
  }

  /** Whether the model is whole and right. Damaged files are removed, so that a fetch mends it. */
  async verify(size: ModelName, job: Job = {}): Promise<boolean> {
    const damaged: string[] = [];
    await this.explaining(() =>
      forEachFile(this.manifest[size].files, `Checking the ${size} model`, job, async (file, fileJob) => {
        const path = join(this.backboneFolder(size), file.name);
        const hash = await hashOf(path, fileJob).catch(undefinedIfAbsent);
        if (hash && hash.digest('hex') !== file.sha256) damaged.push(path);
      }),
    );
    if (damaged.length === 0) return this.has(size);
    await this.changingBackbone(size, job, () => Promise.all(damaged.map(removeTree)));
    // A graph converted from damaged weights would pass its own check.
    await this.changingGraphs(size, job, () => removeTree(this.areaOf('graphs', size)));
    return false;
  }

  /** Removes the backbone, any partial download and every graph converted from it. */
  async remove(size: ModelName, job: Job = {}): Promise<void> {
    await this.changingGraphs(size, job, () => removeTree(this.areaOf('graphs', size)));
    await this.changingBackbone(size, job, () => removeTree(this.areaOf('models', size)));
  }

  /** `key` names all that the graph depends on besides the backbone, in letters, digits, `_`, `.` and `-`. */
  graphFolder(size: ModelName, key: string): string {
    if (!GRAPH_KEY.test(key)) throw new RangeError(`"${key}" cannot name a graph's folder.`);
    return join(this.areaOf('graphs', size), this.manifest[size].revision, key);
  }

  /**
   * The folder of an intact graph, which `build` makes if there is none.
   * A size's graphs share one lock, so `build` must not itself change a graph of that size or call `verify`.
   */
  async ensureGraph(
    size: ModelName,
    key: string,
    build: (temporaryFolder: string) => Promise<void>,
    job: Job = {},
  ): Promise<string> {
    const folder = this.graphFolder(size, key);
    if (await this.explaining(() => isGraphIntact(folder, job.signal))) return folder;
    await this.changingGraphs(size, job, async () => {
      if (await isGraphIntact(folder, job.signal)) return;
      await buildGraph(folder, join(folder, '..', WORKSHOP), build, job.signal);
    });
    return folder;
  }

  /** Frees the disk of graphs that an earlier release made. One that is in use may have to stay. */
  async discardGraphs(size: ModelName, isOutdated: (key: string) => boolean, job: Job = {}): Promise<void> {
    const folder = join(this.areaOf('graphs', size), this.manifest[size].revision);
    await this.changingGraphs(size, job, async () => {
      for (const key of (await readdir(folder).catch(undefinedIfAbsent)) ?? [])
        if (isOutdated(key)) await removeTree(join(folder, key)).catch(() => undefined);
    });
  }

  private areaOf(kind: 'models' | 'graphs', size: ModelName): string {
    return join(this.home, kind, size);
  }

  private async bytesFetched(size: ModelName): Promise<number> {
    return Math.min(totalBytes(await filesUnder(this.backboneFolder(size))), this.describe(size).bytes);
  }

  private changingBackbone(size: ModelName, job: Job, work: () => Promise<unknown>): Promise<void> {
    return this.locking(`model-${size}`, job, work, async () => {
      const activity = `Waiting for another download of the ${size} model`;
      job.onProgress?.({
        activity,
        done: await this.bytesFetched(size),
        total: this.describe(size).bytes,
        unit: 'bytes',
      });
    });
  }

  private changingGraphs(size: ModelName, job: Job, work: () => Promise<unknown>): Promise<void> {
    return this.locking(`graphs-${size}`, job, work, () => {
      job.onProgress?.({
        activity: `Waiting for another conversion of the ${size} model`,
        done: 0,
        total: 1,
        unit: 'steps',
      });
    });
  }

  private locking(
    name: string,
    job: Job,
    work: () => Promise<unknown>,
    onWait: () => void | Promise<void>,
  ): Promise<void> {
    return this.explaining(async () => {
      await prepareLayout(this.home);
      await withLock(join(this.home, 'locks', name), work, { signal: job.signal, onWait });
    });
  }

  private async explaining<T>(work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      throw explainDiskError(error, this.home);
    }
  }
}
