import * as vscode from 'vscode';
import { causeOf, convertIfNeeded, ModelMissingError, NoAnswerError, type Job } from '../../../base';
import { TEXT_CHANGED, type Versioned } from '../../../features/hints/types';
import { SCORER_SIZE } from '../../../models/sizes';
import type { ParametersOf, ResultOf, ScorerMethods, ScorerStatus } from '../../rpc/methods';
import type { WorkerHost } from '../../rpc/worker-host';
import { WorkerStoppedError } from '../../rpc/worker-process';
import type { Activities } from '../activities';
import { DocumentMirror } from '../documents/document-mirror';
import type { FileScope } from '../documents/file-scope';
import type { Projects } from '../documents/projects';
import { stampOf } from '../documents/ranges';
import { setStale } from './known-emotions';
import { currentStore, PAUSED_NOTICE, type Workers } from './workers';

export type ScorerState =
  | { readonly kind: 'idle' | 'loading' | 'paused' }
  | ({ readonly kind: 'ready' } & ScorerStatus)
  | { readonly kind: 'missing' | 'failed'; readonly cause: string };

type Question = Exclude<keyof ScorerMethods, 'load' | 'open' | 'change' | 'close'>;

const MAX_RESTARTS = 3;
const RESTART_WINDOW_MS = 180_000;

/** Supervises the scorer's process: starts it when first needed, and again after a crash, a bounded number of times. */
export class ScorerClient implements vscode.Disposable {
  private current: ScorerState = { kind: 'idle' };
  private readonly worker: WorkerHost<'scorer'>;
  private run?: AbortController;
  private mirror?: DocumentMirror;
  private crashes: number[] = [];
  private readonly changed = new vscode.EventEmitter<ScorerState>();
  readonly onDidChangeState = this.changed.event;

  constructor(
    private readonly workers: Workers,
    private readonly activities: Activities,
    private readonly projects: Projects,
    private readonly scope: FileScope,
  ) {
    this.worker = workers.host('scorer', 'resident', (error) => this.recover(error));
  }

  get state(): ScorerState {
    return this.current;
  }

  /** Throws a `NoAnswerError` if the scorer is not ready, or the document has changed since. */
  async ask<Name extends Question>(
    document: vscode.TextDocument,
    question: Name,
    parameters: Omit<ParametersOf<ScorerMethods[Name]>, keyof Versioned>,
    { signal, onProgress }: Job = {},
  ): Promise<ResultOf<ScorerMethods[Name]>> {
    if (this.current.kind === 'idle') void this.start();
    const stamp = stampOf(document);
    const checkCurrent = () => {
      if (document.isClosed || document.version !== stamp.version) throw new NoAnswerError(TEXT_CHANGED);
    };
    const { ignored } = await this.projects.rulesOf(document);
    checkCurrent();
    if (!this.mirror) throw new NoAnswerError(noticeOf(this.current) ?? 'The scorer is starting. Try again.');
    this.mirror.include(document, ignored, this.scope.columnOf(document));
    const request = { ...parameters, ...stamp } as ParametersOf<ScorerMethods[Name]>;
    const answer = await this.worker.call(question, request, { signal, onProgress });
    checkCurrent();
    return answer;
  }

  /** Starts the scorer if need be, and gives its state once it has stopped loading. */
  async settle(): Promise<ScorerState> {
    while (this.current.kind === 'idle' || this.current.kind === 'loading') {
      if (this.current.kind === 'idle') void this.start();
      await new Promise((resolve) => {
        const listener = this.onDidChangeState(() => {
          listener.dispose();
          resolve(undefined);
        });
      });
    }
    return this.current;
  }

  /** Ends the process and forgets past failures. It starts again when next needed, unless it is paused. */
  reset(): void {
    this.crashes = [];
    this.stop({ kind: this.workers.isPaused ? 'paused' : 'idle' });
  }

  dispose(): void {
    this.changed.dispose();
    this.stop({ kind: 'paused' });
  }

  private async start(): Promise<void> {
    const { signal } = (this.run = new AbortController());
    this.become({ kind: 'loading' });
    try {
      if (!this.workers.isScorerPackaged && !(await currentStore().has(SCORER_SIZE)))
        throw new ModelMissingError('The language model is not on this machine yet.');
      signal.throwIfAborted();
      const loaded = await this.activities.track({ signal }, (job) =>
        convertIfNeeded(
          () => this.workers.convert(undefined, job),
          () => this.worker.call('load', {}, job),
        ),
      );
      signal.throwIfAborted();
      this.mirror = new DocumentMirror(this.worker);
      setStale([...loaded.outdated, ...loaded.damaged]);
      this.become({ kind: 'ready', ...loaded });
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof WorkerStoppedError) this.recover(error);
      else this.stop({ kind: error instanceof ModelMissingError ? 'missing' : 'failed', cause: causeOf(error) });
    }
  }

  private recover(error: unknown): void {
    this.crashes = [...this.crashes.filter((time) => Date.now() - time < RESTART_WINDOW_MS), Date.now()];
    const cause = `${causeOf(error)} That was failure ${this.crashes.length} in a row, so it was not started again.`;
    this.stop(this.crashes.length > MAX_RESTARTS ? { kind: 'failed', cause } : { kind: 'idle' });
  }

  private stop(state: ScorerState): void {
    this.run?.abort();
    this.mirror?.dispose();
    this.run = this.mirror = undefined;
    this.worker.stop();
    this.become(state);
  }

  private become(state: ScorerState): void {
    this.current = state;
    this.changed.fire(state);
  }
}

/** What a view says in place of results. */
export function noticeOf(state: ScorerState): string | undefined {
  if (state.kind === 'paused') return PAUSED_NOTICE;
  return 'cause' in state ? `${state.cause} Click Undertone in the status bar.` : undefined;
}
