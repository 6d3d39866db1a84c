import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EMOTIONS, isBuiltIn, type Corpus, type Emotion, type Passage, type Reference, type Scores } from '../emotion';
import { FEATURE_VERSION } from './graph';
import type { ModelDescription } from './store/model-store';
import { isScorerPackaged, PackagedScorer } from './store/packaged-scorer';
import {
  checksumOf,
  hashOfFile,
  mismatch,
  readShipped,
  readShippedJson,
  recordOf,
  type TrainingRecord,
} from './trained-files';

type Part = 'adapter' | 'scorer' | 'bands';

/** A sentence with what PyTorch computed for it. */
export interface ParityCase extends Passage {
  readonly tokens: readonly number[];
  readonly scores: Scores;
  readonly nextTokens: readonly number[];
  readonly nextProbabilities: readonly number[];
}

/** The trained files in models/reader. Each records what it was trained on, and is refused beside anything else. */
export class ScorerFiles {
  readonly version: string;
  readonly layers: number;
  /** In the order of the heads' outputs. */
  readonly emotions: readonly Emotion[];
  readonly adapterHash: string;
  /** A clone has none, and converts the scorer from the store's backbone. */
  readonly packaged?: PackagedScorer;
  private readonly trainedOn: TrainingRecord;

  constructor(
    private readonly folder: string,
    backbone: ModelDescription,
  ) {
    const base = {
      backbone: checksumOf(backbone, 'model.safetensors'),
      tokenizer: checksumOf(backbone, 'tokenizer.json'),
    };
    if (isScorerPackaged(folder)) this.packaged = readShipped(() => new PackagedScorer(folder));
    const { layers } = this.recordOf(this.packaged ? 'scorer' : 'adapter', base);
    this.adapterHash = this.hashOf('adapter');
    this.trainedOn = { ...base, layers, adapter: this.adapterHash, features: String(FEATURE_VERSION) };
    const { emotions = '', version = '' } = this.recordOf('scorer', this.trainedOn);
    this.version = version;
    this.layers = Number(layers);
    this.emotions = emotions.split(',').filter(isBuiltIn);
    if (this.emotions.join() !== emotions || this.emotions.length !== EMOTIONS.length)
      throw mismatch(this.pathOf('scorer'), 'emotions');
  }

  pathOf(part: Part): string {
    return join(this.folder, `${part}.safetensors`);
  }

  /** Apart from the rest, because the bands are trained on the output of a scorer that has none yet. */
  checkBands(): void {
    this.recordOf('bands', { ...this.trainedOn, scorer: this.hashOf('scorer') });
  }

  /** Identifies the weights that produced a result. */
  hash(): string {
    const parts = [this.adapterHash, this.hashOf('scorer'), this.hashOf('bands')];
    return createHash('sha256').update(parts.join()).digest('hex').slice(0, 12);
  }

  reference(): Reference {
    return readShippedJson(join(this.folder, 'reference.json')) as Reference;
  }

  corpus(): Corpus {
    const lines = readShipped(() => readFileSync(join(this.folder, 'corpus.tsv'), 'utf8'))
      .trim()
      .split(/\r?\n/);
    return lines.map((line) => line.split('\t')).map(([genre = '', text = '']) => ({ genre, text }));
  }

  parityCases(): ParityCase[] {
    return readShippedJson(join(this.folder, 'probes.json')) as ParityCase[];
  }

  hashOf(part: Part): string {
    return this.packaged?.record.hashes[part] ?? hashOfFile(this.pathOf(part));
  }

  private recordOf(part: Part, expected: TrainingRecord): TrainingRecord {
    return recordOf(this.pathOf(part), expected);
  }
}
