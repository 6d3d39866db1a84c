import { join } from 'node:path';
import { version } from '../../package.json';
import { convertIfNeeded, ModelMissingError, type Job } from '../base';
import { PriorityQueue, type Priority } from '../base/priority-queue';
import {
  SUMMARY_VERSION,
  type Emotion,
  type Provenance,
  type Reference,
  type Scorer,
  type ScorerProvider,
} from '../emotion';
import { ScoreCache } from '../emotion/cache/score-cache';
import type { Engine } from './engine';
import { ARITHMETIC_VERSION } from './graph';
import type { OnnxEmbedder } from './runtime/onnx-embedder';
import type { OnnxGenerator } from './runtime/onnx-generator';
import { loadRuntime } from './runtime/onnx-runtime';
import type { OnnxScorer } from './runtime/onnx-scorer';
import { checkFits, SCORER_SIZE, THEMES_MODEL, type ModelName, type ModelSize, type Role } from './sizes';

export interface ProviderOptions extends Pick<Job, 'onProgress'> {
  /** Whether a model that is missing or damaged may be downloaded. */
  readonly mayFetch?: boolean;
  /** What to do about a missing model that may not be. */
  readonly remedyFor?: (size: ModelName) => string;
  /** Converts in another process, for an engine that may not convert. */
  readonly convert?: (role: Role, size: ModelSize, job: Job) => Promise<unknown>;
  /** Told once, before any download, if the native runtime will not load. */
  readonly onWarning?: (message: string) => void;
}

/** A scorer, an embedder and one generator at a time, each fetched, converted and loaded when it is first needed. */
export class ModelProvider implements ScorerProvider {
  private scorer?: Promise<OnnxScorer>;
  private embedder?: Promise<OnnxEmbedder>;
  private loaded?: { size: ModelSize; generator: OnnxGenerator; lastJob?: Job };
  private hasWarned = false;
  private readonly turns = new PriorityQueue();

  constructor(
    readonly engine: Engine,
    private readonly options: ProviderOptions = {},
  ) {}

  get emotions(): readonly Emotion[] {
    return this.engine.catalog.emotions;
  }

  reference(): Reference {
    return this.engine.catalog.reference();
  }

  provenance(emotions?: readonly Emotion[]): Provenance {
    const { catalog, files, context } = this.engine;
    const learned = catalog.identify(emotions);
    return { version, readerVersion: files.version, readerHash: files.hash(), context, ...(learned && { learned }) };
  }

  openCache(): ScoreCache {
    const { files, precision, context, store } = this.engine;
    const identity = [files.hash(), precision, ARITHMETIC_VERSION, context];
    return new ScoreCache(join(store.home, 'scores', `v${SUMMARY_VERSION}`), identity.join());
  }

  openScorer(job?: Job): Promise<Scorer> {
    return this.loadScorer(job);
  }

  /** The scorer in this process, with its features and its steering. */
  loadScorer(job: Job = {}, threads?: number): Promise<OnnxScorer> {
    this.scorer ??= this.supply('scorer', SCORER_SIZE, job, (own) => this.engine.openScorer(own, threads)).catch(
      (error: unknown) => {
        this.scorer = undefined;
        throw error;
      },
    );
    return this.scorer;
  }

  openEmbedder(job: Job = {}): Promise<OnnxEmbedder> {
    this.embedder ??= this.fetchIfNeeded(THEMES_MODEL, job, (own) => this.engine.openEmbedder(own)).catch(
      (error: unknown) => {
        this.embedder = undefined;
        throw error;
      },
    );
    return this.embedder;
  }

  /**
   * Runs `work` when it has the generator to itself. A long job takes many short turns, so that a rewrite can go first.
   * `isResumed` says that the last turn was the same job's, so its session still stands.
   */
  withGenerator<T>(
    size: ModelSize,
    priority: Priority,
    job: Job,
    work: (generator: OnnxGenerator, isResumed: boolean) => T | Promise<T>,
  ): Promise<T> {
    return this.turns.run(priority, job.signal, async () => {
      if (this.loaded?.size !== size) {
        await this.loaded?.generator.close();
        this.loaded = undefined;
        job.onProgress?.({ activity: `Loading the ${size} writer`, done: 0, total: 1, unit: 'steps' });
        const generator = await this.supply('generator', size, job, (own) => this.engine.openGenerator(size, own));
        this.loaded = { size, generator };
      }
      const { generator, lastJob } = this.loaded;
      this.loaded.lastJob = job;
      return work(generator, lastJob === job);
    });
  }

  /** Loads the size that is asked for, or else the largest installed, and names it. */
  async loadGenerator(asked?: ModelSize, job: Job = {}): Promise<ModelSize> {
    const size = asked ?? (await this.engine.store.largestInstalled());
    return this.withGenerator(size, 'cursor', job, () => size);
  }

  /** Fetches and converts a model without loading it. */
  async prepare(role: Role, size: ModelSize, job: Job = {}): Promise<void> {
    await this.supply(role, size, job, (own) => this.engine.prepare(role, size, own));
  }

  /** From now on, with the learned emotions that are installed now. */
  async takeInEmotions(): Promise<void> {
    this.engine.forgetCatalog();
    (await this.scorer)?.learn(this.engine.catalog.learned);
  }

  /** They load again if they are needed. */
  async close(): Promise<void> {
    const models = [this.scorer, this.embedder, this.loaded?.generator];
    this.scorer = this.embedder = this.loaded = undefined;
    await Promise.all(models.map(async (model) => (await Promise.resolve(model).catch(() => undefined))?.close()));
  }

  private supply<T>(role: Role, size: ModelSize, job: Job, open: (job: Job) => Promise<T>): Promise<T> {
    const { convert } = this.options;
    return this.fetchIfNeeded(size, job, (own) =>
      convert
        ? convertIfNeeded(
            () => convert(role, size, own),
            () => open(own),
          )
        : open(own),
    );
  }

  private async fetchIfNeeded<T>(
    size: ModelName,
    { signal, onProgress }: Job,
    open: (job: Job) => Promise<T>,
  ): Promise<T> {
    const { mayFetch, remedyFor, onWarning } = this.options;
    const job = { signal, onProgress: this.options.onProgress ?? onProgress };
    const runtime = await loadRuntime();
    if (runtime.warning && !this.hasWarned) onWarning?.(runtime.warning);
    this.hasWarned = true;
    checkFits(size, runtime);
    try {
      return await open(job);
    } catch (error) {
      if (!(error instanceof ModelMissingError)) throw error;
      if (!mayFetch) throw remedyFor ? new ModelMissingError(`${error.message} ${remedyFor(size)}`) : error;
    }
    await this.engine.store.fetch(size, job);
    return open(job);
  }
}
