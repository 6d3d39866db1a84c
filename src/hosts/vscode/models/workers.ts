import { availableParallelism, constants, setPriority } from 'node:os';
import * as vscode from 'vscode';
import { NoAnswerError, type Job } from '../../../base';
import { SCORER_SIZE, type ModelSize } from '../../../models/sizes';
import { ModelStore } from '../../../models/store/model-store';
import { isScorerPackaged } from '../../../models/store/packaged-scorer';
import type { WorkerName } from '../../rpc/methods';
import { WorkerHost, type Policy } from '../../rpc/worker-host';
import { log } from '../notifications';
import { readSettings } from '../settings';

/** Scoring goes on all day, so it leaves a core to the user. For generating, the user is waiting. */
const SCORING_THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));
const GENERATING_THREADS = Math.min(8, availableParallelism());
/** A pause ends these. A table's process keeps its results, and a task may be only a Word document's text. */
const PAUSABLE: readonly WorkerName[] = ['scorer', 'generator', 'book', 'api'];

export const PAUSED_NOTICE = 'Undertone is paused. Resume it from the status bar.';

export function currentStore(): ModelStore {
  const { modelFolder, endpoint } = readSettings();
  return new ModelStore({ modelFolder, endpoint });
}

/** Every child process of the extension. */
export class Workers implements vscode.Disposable {
  isPaused = false;
  private hosts: Pick<WorkerHost<WorkerName>, 'name' | 'pid' | 'isDisposed' | 'stop' | 'dispose'>[] = [];

  constructor(private readonly scorerFolder: string) {}

  /** If not, the scorer is made from a model in the store. */
  get isScorerPackaged(): boolean {
    return isScorerPackaged(this.scorerFolder);
  }

  host<Name extends WorkerName>(name: Name, policy: Policy, onCrash?: (error: Error) => void): WorkerHost<Name> {
    const settings = () => {
      if (this.isPaused && PAUSABLE.includes(name)) throw new NoAnswerError(PAUSED_NOTICE);
      const threads = name === 'generator' ? GENERATING_THREADS : SCORING_THREADS;
      return { ...currentStore().choice, scorerFolder: this.scorerFolder, threads, context: readSettings().context };
    };
    const host = new WorkerHost(name, policy, {
      settings,
      log,
      onCrash,
      onStart: name === 'scorer' ? undefined : yieldToTyping,
    });
    this.hosts = [...this.hosts.filter(({ isDisposed }) => !isDisposed), host];
    return host;
  }

  /** In a process that ends with the job. */
  readonly task: WorkerHost<'task'>['call'] = (method, parameters, job) => {
    const host = this.host('task', 'once');
    return host.call(method, parameters, job).finally(() => host.dispose());
  };

  pidOf(name: WorkerName): number | undefined {
    return this.hosts.findLast((host) => host.name === name && host.pid)?.pid;
  }

  /** Converts the scorer and any `writer`. */
  async convert(writer: ModelSize | undefined, job: Job): Promise<void> {
    if (!this.isScorerPackaged) await this.task('prepare', { role: 'scorer', size: SCORER_SIZE }, job);
    if (writer) await this.task('prepare', { role: 'generator', size: writer }, job);
  }

  stopModels(isPaused: boolean): void {
    this.isPaused = isPaused;
    for (const host of this.hosts) if (PAUSABLE.includes(host.name)) host.stop();
  }

  dispose(): void {
    for (const host of this.hosts) host.dispose();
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
