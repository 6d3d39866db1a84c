import { availableParallelism, constants, setPriority } from 'node:os';
import { NotConvertedError } from '../../../base/errors';
import type { Job } from '../../../base/job';
import { SCORER_SIZE, type ModelSize } from '../../../models/sizes';
import { ModelStore } from '../../../models/store/model-store';
import type {
  ApiMethods,
  BookMethods,
  ConvertingMethods,
  ScorerMethods,
  TableMethods,
  WorkerName,
  GeneratorMethods,
} from '../../rpc/methods';
import { WorkerProcess } from '../../rpc/worker-process';
import { readSettings } from '../settings';

interface MethodsOf {
  scorer: ScorerMethods;
  generator: GeneratorMethods;
  converting: ConvertingMethods;
  book: BookMethods;
  table: TableMethods;
  api: ApiMethods;
}

/** Reading goes on all day, so it leaves a core to the user. For writing, the user is waiting. */
const READING_THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));
const THREADS: Record<WorkerName, number> = {
  scorer: READING_THREADS,
  book: READING_THREADS,
  table: READING_THREADS,
  api: READING_THREADS,
  generator: Math.min(8, availableParallelism()),
  converting: 1,
};

export function currentStore(): ModelStore {
  const { modelFolder: home, endpoint } = readSettings();
  return new ModelStore({ home, endpoint });
}

/** Runs `work`, and again after `convert` if it lacks a graph. */
export async function converting<T>(convert: () => Promise<void>, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof NotConvertedError)) throw error;
  }
  await convert();
  return work();
}

/** Starts the child processes, and ends any that are left with the extension. */
export class Workers {
  private readonly running = new Map<{ pid?: number; dispose(): void }, WorkerName>();

  constructor(private readonly scorerFolder: string) {}

  start<Name extends WorkerName>(name: Name): WorkerProcess<MethodsOf[Name]> {
    const worker = new WorkerProcess<MethodsOf[Name]>(name, {
      home: currentStore().home,
      scorerFolder: this.scorerFolder,
      threads: THREADS[name],
    });
    if (name !== 'scorer') yieldToTyping(worker.pid);
    this.running.set(worker, name);
    void worker.stopped.then(() => this.running.delete(worker));
    return worker;
  }

  /** In a process that ends with the work. */
  async once<Name extends WorkerName, Result>(
    name: Name,
    work: (worker: WorkerProcess<MethodsOf[Name]>) => Promise<Result>,
  ): Promise<Result> {
    const worker = this.start(name);
    try {
      return await work(worker);
    } finally {
      worker.dispose();
    }
  }

  pidOf(name: WorkerName): number | undefined {
    return [...this.running].findLast(([, kind]) => kind === name)?.[0].pid;
  }

  /** Converts the scorer and any `writer`, in a process of their own. */
  convert(writer: ModelSize | undefined, job: Job): Promise<void> {
    return this.once('converting', async (converter) => {
      await converter.call('prepare', { role: 'scorer', size: SCORER_SIZE }, job);
      if (writer) await converter.call('prepare', { role: 'generator', size: writer }, job);
    });
  }

  dispose(): void {
    for (const worker of this.running.keys()) worker.dispose();
  }
}

/** The editor and the scorer go first when the cores are busy. */
function yieldToTyping(pid: number | undefined): void {
  try {
    if (pid !== undefined) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // A sandbox may forbid it, and the process works all the same.
  }
}
