import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { version } from '../../package.json';
import { ModelMissingError, NotConvertedError } from '../base/errors';
import type { Job } from '../base/job';
import { ScoreCache } from '../emotion/cache/score-cache';
import type { Emotion } from '../emotion/emotions';
import type { Provenance } from '../emotion/scorer';
import { DIGEST_VERSION } from '../emotion/sentence-summary';
import { readArchitecture } from './convert/architecture';
import { convert, type Conversion } from './convert/convert';
import { bandsGraph, scorerGraph } from './convert/head-graphs';
import { RotatedWeights } from './convert/rotated-weights';
import { Safetensors } from './convert/safetensors';
import { adapterFactors } from './convert/writer-adapter';
import { ARITHMETIC_VERSION, EMBEDDINGS_FILE, GRAPH_FILE, GRAPH_VERSIONS, type Precision } from './graph';
import { checkAgainstProbes } from './parity-check';
import { ReaderFiles } from './reader-files';
import { Repertoire } from './repertoire';
import { Bands } from './runtime/bands';
import { Embeddings } from './runtime/embeddings';
import { Encoder } from './runtime/encoder';
import { OnnxReader } from './runtime/onnx-reader';
import { OnnxWriter } from './runtime/onnx-writer';
import { Scorer } from './runtime/scorer';
import { defaultThreads, Session } from './runtime/session';
import { Tokenizer } from './runtime/tokenizer';
import { READER_SIZE, type ModelSize } from './sizes';
import type { ModelStore } from './store/model-store';
import { withWriterAdapter } from './trained-files';

export interface EngineOptions {
  readonly store: ModelStore;
  /** The folder with the adapter and the heads. */
  readonly readerFolder: string;
  /** The folder with the writers' adapters. By default it is `writers`, beside the reader's. */
  readonly writerFolder?: string;
  readonly threads?: number;
  readonly precision?: Precision;
  /** When false, a model without a graph gives `NotConvertedError`. */
  readonly mayConvert?: boolean;
}

/** The reader up to its scores. */
export interface ScoringParts {
  readonly tokenizer: Tokenizer;
  readonly encoder: Encoder;
  readonly scorer: Scorer;
}

/** Turns the models in the store into a reader and writers, converting them on first use. It never downloads. */
export class Engine {
  readonly store: ModelStore;
  readonly files: ReaderFiles;
  readonly readerFolder: string;
  readonly writerFolder: string;
  readonly threads: number;
  private readonly precision: Precision;
  private readonly mayConvert: boolean;
  private tokenizer?: Tokenizer;
  private installed?: Repertoire;

  constructor(options: EngineOptions) {
    this.store = options.store;
    this.files = new ReaderFiles(options.readerFolder, this.store.describe(READER_SIZE));
    this.readerFolder = options.readerFolder;
    this.writerFolder = options.writerFolder ?? join(options.readerFolder, '..', 'writers');
    this.threads = options.threads ?? defaultThreads();
    this.precision = options.precision ?? 'int8';
    this.mayConvert = options.mayConvert ?? true;
  }

  /** As it was when first asked for. */
  get repertoire(): Repertoire {
    return (this.installed ??= new Repertoire(this.store.home, this.files));
  }

  async openReader(job: Job = {}, threads = this.threads): Promise<OnnxReader> {
    this.files.checkBands();
    const { tokenizer, encoder, scorer } = await this.scoringPartsIn(
      await this.prepare('reader', READER_SIZE, job),
      threads,
    );
    const [graph, places] = Safetensors.with(
      this.files.pathOf('bands'),
      (file) => [bandsGraph(file), file.floats('places')] as const,
    );
    return new OnnxReader(
      tokenizer,
      encoder,
      scorer,
      new Bands(await Session.open(graph, threads), scorer, places),
      new Map(this.repertoire.learned.map(({ name, head }) => [name, head])),
    );
  }

  /** Of results for some emotions. */
  provenance(emotions?: readonly Emotion[]): Provenance {
    const learned = this.repertoire.identify(emotions);
    return { version, readerVersion: this.files.version, readerHash: this.files.hash(), ...(learned && { learned }) };
  }

  /** What this reader has made of sentences before. It needs no model. */
  openScoreCache(): ScoreCache {
    const identity = [this.files.hash(), this.precision, ARITHMETIC_VERSION, DIGEST_VERSION];
    return new ScoreCache(join(this.store.home, 'scores'), [...identity, this.repertoire.identify()].join());
  }

  async openScoringParts(job: Job = {}): Promise<ScoringParts> {
    return this.scoringPartsIn(await this.prepare('reader', READER_SIZE, job));
  }

  async openWriter(size: ModelSize, job: Job = {}): Promise<OnnxWriter> {
    const folder = await this.prepare('writer', size, job);
    const session = await Session.open(join(folder, GRAPH_FILE), this.threads);
    const { architecture, backboneFolder } = this.conversionOf('writer', size);
    const factors = Safetensors.with(join(backboneFolder, 'model.safetensors'), (backbone) =>
      withWriterAdapter(this.writerFolder, this.store.describe(size), (adapter) => {
        const weights = new RotatedWeights(architecture, backbone);
        return { continue: adapterFactors(weights), rewrite: adapterFactors(weights, adapter) };
      }),
    );
    return new OnnxWriter(this.tokenizerOf(size), session, architecture, factors);
  }

  /** The folder of a model's graph, which is converted if it is missing or damaged. */
  async prepare(role: Conversion['role'], size: ModelSize, job: Job = {}): Promise<string> {
    if (!(await this.store.has(size))) throw new ModelMissingError(`The ${size} model is not installed.`);
    if (!(await this.hasSoundSettings(size))) await this.verify(size, job);
    const adapter = role === 'reader' ? [this.files.adapterHash.slice(0, 12)] : [];
    const key = [role, this.precision, `v${String(GRAPH_VERSIONS[role])}`, ...adapter].join('-');
    try {
      const refuse = () => Promise.reject(new NotConvertedError(`The ${role} has not been prepared yet.`));
      return await this.store.ensureGraph(size, key, refuse, job);
    } catch (error) {
      if (!(error instanceof NotConvertedError && this.mayConvert)) throw error;
    }
    await this.verify(size, job);
    const isOutdated = (other: string) =>
      other.startsWith(`${role}-`) && Number(/-v(\d+)/.exec(other)?.[1]) < GRAPH_VERSIONS[role];
    await this.store.discardGraphs(size, isOutdated, job);
    const build = async (folder: string) => {
      convert(this.conversionOf(role, size), folder, job);
      if (role === 'reader') await checkAgainstProbes(await this.scoringPartsIn(folder), this.files.probes());
    };
    return this.store.ensureGraph(size, key, build, job);
  }

  private async scoringPartsIn(folder: string, threads = this.threads): Promise<ScoringParts> {
    const session = await Session.open(join(folder, GRAPH_FILE), threads, { isFused: true });
    const head = await Session.open(Safetensors.with(this.files.pathOf('scorer'), scorerGraph), threads);
    const { architecture } = this.conversionOf('reader', READER_SIZE);
    return {
      tokenizer: this.tokenizerOf(READER_SIZE),
      encoder: new Encoder(session, new Embeddings(join(folder, EMBEDDINGS_FILE), architecture.width), architecture),
      scorer: new Scorer(head, this.files.emotions),
    };
  }

  /** All sizes have the same one. */
  private tokenizerOf(size: ModelSize): Tokenizer {
    return (this.tokenizer ??= new Tokenizer(this.store.backboneFolder(size)));
  }

  private conversionOf(role: Conversion['role'], size: ModelSize): Conversion {
    const backboneFolder = this.store.backboneFolder(size);
    const whole = { role, backboneFolder, architecture: readArchitecture(backboneFolder), precision: this.precision };
    if (role === 'writer') return whole;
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

  private async verify(size: ModelSize, job: Job): Promise<void> {
    if (await this.store.verify(size, job)) return;
    throw new ModelMissingError(`The stored ${size} model was damaged, and has to be fetched again.`);
  }
}
