import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DEFAULT_ALPHA, DEFAULT_COUNT, type Proposal } from '../../../src/features/rewrite/types';
import type { Engine } from '../../../src/models/engine';
import { ModelProvider } from '../../../src/models/provider';
import { MODEL_SIZES, type ModelSize } from '../../../src/models/sizes';
import { generatorAdapterPath, hashOfFile } from '../../../src/models/trained-files';
import { cpuName } from '../../timing';
import { METHODS, type MethodName } from './methods';
import type { Task } from './tasks';

/** Raise it when a change to src/features/rewrite alters the endings: saved trials and tables are then made again. */
const VERSION = 2;

export interface Setting {
  readonly writer: ModelSize;
  readonly method: MethodName;
}

export interface Trial {
  readonly task: Task;
  readonly proposal: Proposal;
  /** Of processor time, which other work on the machine disturbs little. */
  readonly seconds: number;
  readonly cpu: string;
}

type Saved = Omit<Trial, 'task'> & { readonly key: string };

/** Completes openings, with its defaults and seed 0. Each result is saved as it comes, so a run can resume. */
export class Trials {
  readonly identity: { adapters: string; version: number };
  private readonly path: string;
  private readonly saved = new Map<string, Saved>();
  private readonly models: ModelProvider;

  constructor(
    readonly engine: Engine,
    cache: string,
    private readonly isFrugal = false,
  ) {
    this.models = new ModelProvider(engine);
    const adapters = MODEL_SIZES.map((size) => hashOfFile(generatorAdapterPath(engine.generatorFolder, size)));
    this.identity = { adapters: hashOf(adapters), version: VERSION };
    this.path = join(cache, 'trials', `${engine.files.hash()}.jsonl`);
    // A line that a killed run cut short lacks its closing full stop.
    const lines = existsSync(this.path) ? readFileSync(this.path, 'utf8').matchAll(/^(.*) \.$/gm) : [];
    for (const [, line = ''] of lines) {
      const saved = JSON.parse(line) as Saved;
      this.saved.set(saved.key, saved);
    }
  }

  /** Whether a row is to be marked as not run, because that would take new trials. */
  skips(setting: Setting, tasks: readonly Task[]): boolean {
    return this.isFrugal && tasks.some((task) => !this.saved.has(this.keyOf(setting, task)));
  }

  async run({ writer, method }: Setting, tasks: readonly Task[]): Promise<Trial[]> {
    const trials: Trial[] = [];
    for (const task of tasks) {
      const { emotion, tail } = task;
      const key = this.keyOf({ writer, method }, task);
      let saved = this.saved.get(key);
      if (!saved) {
        if (trials.length % 20 === 0)
          console.error(`${method}, ${writer}: ${String(tasks.length - trials.length)} to go`);
        await this.engine.store.fetch(writer);
        const models = {
          scorer: await this.models.loadScorer(),
          generator: await this.models.withGenerator(writer, 'cursor', {}, (loaded) => loaded),
        };
        const start = process.cpuUsage();
        const proposal = await METHODS[method](models, task.text, {
          emotion,
          tail,
          alpha: DEFAULT_ALPHA,
          count: DEFAULT_COUNT,
          seed: 0,
        });
        const { user, system } = process.cpuUsage(start);
        saved = { key, proposal, seconds: (user + system) / 1e6, cpu: cpuName() };
        mkdirSync(dirname(this.path), { recursive: true });
        appendFileSync(this.path, `\n${JSON.stringify(saved)} .`);
        this.saved.set(key, saved);
      }
      trials.push({ task, ...saved });
    }
    return trials;
  }

  close(): Promise<void> {
    return this.models.close();
  }

  private keyOf({ writer, method }: Setting, { text, emotion, tail }: Task): string {
    return hashOf([VERSION, writer, method, text, emotion, tail]);
  }
}

function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}
