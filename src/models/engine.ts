import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ModelMissingError, NotConvertedError, type Job } from '../base';
import type { ContextMode } from '../emotion';
import { readArchitecture } from './convert/architecture';
import { convert, type Conversion } from './convert/convert';
import { embedderGraph, WORD_EMBEDDINGS } from './convert/embedder-graph';
import { adapterFactors } from './convert/generator-adapter';
import { bandsGraph, scoreHeadGraph } from './convert/head-graphs';
import { RotatedWeights } from './convert/rotated-weights';
import { Safetensors } from './convert/safetensors';
import { EmotionCatalog } from './emotion-catalog';
import { EMBEDDINGS_FILE, GRAPH_FILE, GRAPH_PREFIXES, GRAPH_VERSIONS, type Precision } from './graph';
import { checkParity } from './parity-check';
import { Bands } from './runtime/bands';
import { Embeddings } from './runtime/embeddings';
import { Encoder } from './runtime/encoder';
import { OnnxEmbedder } from './runtime/onnx-embedder';
import { OnnxGenerator } from './runtime/onnx-generator';
import { OnnxScorer } from './runtime/onnx-scorer';
import { PassageReader } from './runtime/passage-reader';
import { ScoreHead } from './runtime/score-head';
import { defaultThreads, Session } from './runtime/session';
import { Tokenizer } from './runtime/tokenizer';
import { ScorerFiles } from './scorer-files';
import { SCORER_SIZE, THEMES_MODEL, type ModelName, type ModelSize, type Role } from './sizes';
import type { ModelStore } from './store/model-store';
import type { PackagedScorer } from './store/packaged-scorer';
import type { AdaptedTask } from './generator';
import { mismatch, withGeneratorAdapter } from './trained-files';

export interface EngineOptions {
  readonly store: ModelStore;
  /** The folder with the adapter and the heads. */
  readonly scorerFolder: string;
  /** The folder with the generators' adapters. By default it is `writers`, beside the scorer's. */
  readonly generatorFolder?: string;
  readonly threads?: number;
  readonly precision?: Precision;
  readonly context?: ContextMode;
  /** When false, a model without a graph gives `NotConvertedError`. */
  readonly mayConvert?: boolean;
}

/**
 * Turns the models in the store into a scorer and generators, converting them on first use. A package's scorer comes
 * converted, and needs nothing of the store. It never downloads.
 */
export class Engine {
  readonly store: ModelStore;
  readonly scorerFolder: string;
  readonly generatorFolder: string;
  readonly threads: number;
  readonly precision: Precision;
  readonly context: ContextMode;
  private readonly mayConvert: boolean;
  private tokenizer?: Tokenizer;
  private opened?: ScorerFiles;
  private installed?: EmotionCatalog;

  constructor(options: EngineOptions) {
    this.store = options.store;
    this.scorerFolder = options.scorerFolder;
    this.generatorFolder = options.generatorFolder ?? join(options.scorerFolder, '..', 'writers');
    this.threads = options.threads ?? defaultThreads();
    this.precision = options.precision ?? 'int8';
    this.context = options.context ?? 'auto';
    this.mayConvert = options.mayConvert ?? true;
  }

  /** Read when first needed, so that a damaged install fails a request, which can then say why. */
  get files(): ScorerFiles {
    return (this.opened ??= new ScorerFiles(this.scorerFolder, this.store.describe(SCORER_SIZE)));
  }

  /** A file that ships in the folder of models. */
  shippedPath(...names: string[]): string {
    return join(this.generatorFolder, '..', ...names);
  }

  /** As it was when first asked for. */
  get catalog(): EmotionCatalog {
    return (this.installed ??= new EmotionCatalog(this.store.emotions, this.files));
  }

  /** Scorers that are opened from now on have the learned emotions that are installed now. */
  forgetCatalog(): void {
    this.installed = undefined;
  }

  async openScorer(job: Job = {}, threads = this.threads): Promise<OnnxScorer> {
    this.files.checkBands();
    const reader = await this.openReader(job, threads);
    const [graph, places] = Safetensors.with(
      this.files.pathOf('bands'),
      (file) => [bandsGraph(file), file.floats('places')] as const,
    );
    return new OnnxScorer(
      reader,
      new Bands(await Session.open(graph, threads), reader.scoreHead, places),
      this.context,
    ).learn(this.catalog.learned);
  }

  async openReader(job: Job = {}, threads = this.threads): Promise<PassageReader> {
    const { packaged } = this.files;
    if (!packaged) return this.readerIn(await this.prepare('scorer', SCORER_SIZE, job), threads);
    return packaged.openChecked(async (isUntried) => {
      const reader = await this.readerIn(this.folderOf(packaged), threads);
      // It was converted on another CPU.
      if (isUntried) await checkParity(reader, this.files.parityCases());
      return reader;
    }, job.signal);
  }

  async openGenerator(size: ModelSize, job: Job = {}): Promise<OnnxGenerator> {
    const folder = await this.prepare('generator', size, job);
    const session = await Session.open(join(folder, GRAPH_FILE), this.threads, { isLarge: true });
    const { architecture, backboneFolder } = this.conversionOf('generator', size);
    const factors = Safetensors.with(join(backboneFolder, 'model.safetensors'), (backbone) => {
      const weights = new RotatedWeights(architecture, backbone);
      const adapted = (task: AdaptedTask) =>
        withGeneratorAdapter(this.generatorFolder, this.store.describe(size), task, (adapter) =>
          adapterFactors(weights, adapter),
        );
      return { continue: adapterFactors(weights), rewrite: adapted('rewrite'), show: adapted('show') };
    });
    return new OnnxGenerator(this.tokenizerIn(backboneFolder), session, architecture, factors);
  }

  /** Its graph is built in under a second, so it is not kept. */
  async openEmbedder(job: Job = {}): Promise<OnnxEmbedder> {
    await this.checkInstalled(THEMES_MODEL);
    await this.verify(THEMES_MODEL, { signal: job.signal });
    const folder = this.store.backboneFolder(THEMES_MODEL);
    const [graph, words] = Safetensors.with(
      join(folder, 'model.safetensors'),
      (file) => [embedderGraph(file), file.floats(WORD_EMBEDDINGS)] as const,
    );
    return new OnnxEmbedder(folder, await Session.open(graph, this.threads), words);
  }

  /** The folder of a model's graph, which is converted if it is missing or damaged. A packaged one is checked as it opens. */
  async prepare(role: Role, size: ModelSize, job: Job = {}): Promise<string> {
    if (role === 'scorer' && this.files.packaged) return this.folderOf(this.files.packaged);
    await this.checkInstalled(size);
    if (!(await this.hasSoundSettings(size))) await this.verify(size, job);
    const key = this.keyOf(role);
    try {
      const refuse = () => Promise.reject(new NotConvertedError(`The ${role} has not been prepared yet.`));
      return await this.store.ensureGraph(size, key, refuse, job);
    } catch (error) {
      if (!(error instanceof NotConvertedError && this.mayConvert)) throw error;
    }
    await this.verify(size, job);
    const isOutdated = (other: string) =>
      other.startsWith(`${GRAPH_PREFIXES[role]}-`) && Number(/-v(\d+)/.exec(other)?.[1]) < GRAPH_VERSIONS[role];
    await this.store.discardGraphs(size, isOutdated, job);
    const build = async (folder: string) => {
      convert(this.conversionOf(role, size), folder, job);
      if (role !== 'scorer') return;
      const reader = await this.readerIn(folder);
      await checkParity(reader, this.files.parityCases());
      await reader.close();
    };
    return this.store.ensureGraph(size, key, build, job);
  }

  /** Names all that a graph depends on besides its backbone. */
  private keyOf(role: Role): string {
    const adapter = role === 'scorer' ? [this.files.adapterHash.slice(0, 12)] : [];
    return [GRAPH_PREFIXES[role], this.precision, `v${GRAPH_VERSIONS[role]}`, ...adapter].join('-');
  }

  private folderOf({ folder, record }: PackagedScorer): string {
    if (record.key !== this.keyOf('scorer')) throw mismatch(GRAPH_FILE, 'version');
    return folder;
  }

  private async readerIn(folder: string, threads = this.threads): Promise<PassageReader> {
    const session = await Session.open(join(folder, GRAPH_FILE), threads, { isFused: true });
    const head = await Session.open(Safetensors.with(this.files.pathOf('scorer'), scoreHeadGraph), threads);
    const { architecture, backboneFolder } = this.conversionOf('scorer', SCORER_SIZE);
    return new PassageReader(
      this.tokenizerIn(backboneFolder),
      new Encoder(
        session,
        new Embeddings(join(folder, EMBEDDINGS_FILE), architecture.width, this.precision),
        architecture,
      ),
      new ScoreHead(head, this.files.emotions),
    );
  }

  /** All sizes have the same one. */
  private tokenizerIn(backboneFolder: string): Tokenizer {
    return (this.tokenizer ??= new Tokenizer(backboneFolder));
  }

  private conversionOf(role: Role, size: ModelSize): Conversion {
    const packaged = role === 'scorer' ? this.files.packaged : undefined;
    const backboneFolder = packaged?.folder ?? this.store.backboneFolder(size);
    const whole = { role, backboneFolder, architecture: readArchitecture(backboneFolder), precision: this.precision };
    if (role === 'generator') return whole;
    const architecture = { ...whole.architecture, layers: this.files.layers };
    return { ...whole, architecture, adapterPath: this.files.pathOf('adapter') };
  }

  /** The two JSON files are read at every start, and are small enough to check every time. */
  private async hasSoundSettings(size: ModelSize): Promise<boolean> {
    for (const { name, sha256 } of this.store.describe(size).files.filter((file) => file.name.endsWith('.json'))) {
      const bytes = await readFile(join(this.store.backboneFolder(size), name));
      if (createHash('sha256').update(bytes).digest('hex') !== sha256) return false;
    }
    return true;
  }

  private async checkInstalled(size: ModelName): Promise<void> {
    if (!(await this.store.has(size))) throw new ModelMissingError(`The ${size} model is not installed.`);
  }

  private async verify(size: ModelName, job: Job): Promise<void> {
    if (await this.store.verify(size, job)) return;
    throw new ModelMissingError(`The stored ${size} model was damaged, and has to be fetched again.`);
  }
}
