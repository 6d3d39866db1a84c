import * as vscode from 'vscode';
import { causeOf, ModelMissingError } from '../../../base/errors';
import type { Job } from '../../../base/job';
import type { Emotion } from '../../../emotion/emotions';
import { SCORER_SIZE } from '../../../models/sizes';
import type { ParametersOf, ScorerMethods, ResultOf, Versioned } from '../../rpc/methods';
import { WorkerStoppedError, type WorkerProcess } from '../../rpc/worker-process';
import type { Activities } from '../activities';
import { DocumentMirror } from '../documents/document-mirror';
import type { FileScope } from '../documents/file-scope';
import type { Projects } from '../documents/projects';
import { stampOf } from '../documents/ranges';
import { setStale } from './known-emotions';
import { converting, currentStore, type Workers } from './workers';

export type ScorerState =
  | { readonly kind: 'idle' | 'loading' | 'paused' }
  | { readonly kind: 'ready'; readonly weak: readonly Emotion[]; readonly stale: readonly string[] }
  | { readonly kind: 'missing' | 'failed'; readonly cause: string };

type Question = Exclude<keyof ScorerMethods, 'load' | 'open' | 'change' | 'ignore' | 'close'>;

interface Run {
  readonly controller: AbortController;
  ready?: { worker: WorkerProcess<ScorerMethods>; mirror: DocumentMirror };
}

const MAX_RESTARTS = 3;
const RESTART_WINDOW_MS = 180_000;

/** Supervises the scorer's process: starts it when first needed, and again after a crash, a bounded number of times. */
export class ScorerClient implements vscode.Disposable {
  private current: ScorerState = { kind: 'idle' };
  private run?: Run;
  private crashes: number[] = [];
  private readonly changed = new vscode.EventEmitter<ScorerState>();
  readonly onDidChangeState = this.changed.event;

  constructor(
    private readonly workers: Workers,
    private readonly activities: Activities,
    private readonly projects: Projects,
    private readonly scope: FileScope,
  ) {}

  get state(): ScorerState {
    return this.current;
  }

  /** Undefined if the scorer is not ready, the question was aborted, or the document has changed since. */
  async ask<Name extends Question>(
    document: vscode.TextDocument,
    question: Name,
    parameters: Omit<ParametersOf<ScorerMethods[Name]>, keyof Versioned>,
    job: Job = {},
  ): Promise<NonNullable<ResultOf<ScorerMethods[Name]>> | undefined> {
    if (this.current.kind === 'idle') void this.start();
    const stamp = stampOf(document);
    const { ignored } = await this.projects.rulesOf(document);
    const { run } = this;
    if (!run?.ready || document.isClosed || document.version !== stamp.version) return undefined;
    run.ready.mirror.include(document, ignored, this.scope.columnOf(document));
    try {
      const answer = await run.ready.worker.call(
        question,
        { ...parameters, ...stamp } as ParametersOf<ScorerMethods[Name]>,
        { signal: job.signal, onProgress: job.onProgress },
      );
      return document.version === stamp.version ? (answer ?? undefined) : undefined;
    } catch (error) {
      if (!job.signal?.aborted && !(error instanceof WorkerStoppedError) && run === this.run) this.recover(error);
      return undefined;
    }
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

  /** Ends the process and forgets past failures. It starts again when next needed, unless `paused`. */
  reset(paused = false): void {
    this.crashes = [];
    this.stop({ kind: paused ? 'paused' : 'idle' });
  }

  dispose(): void {
    this.changed.dispose();
    this.reset(true);
  }

  private async start(): Promise<void> {
    const run: Run = { controller: new AbortController() };
    const { signal } = run.controller;
    this.run = run;
    this.become({ kind: 'loading' });
    try {
      if (!(await currentStore().has(SCORER_SIZE)))
        throw new ModelMissingError('The language model is not on this machine yet.');
      signal.throwIfAborted();
      const worker = this.workers.start('scorer');
      const mirror = new DocumentMirror(worker);
      signal.addEventListener('abort', () => {
        vscode.Disposable.from(mirror, worker).dispose();
      });
      void worker.stopped.then((error) => {
        if (!signal.aborted) this.recover(error);
      });
      const { weak, stale } = await this.activities.track({ signal }, (job) =>
        converting(
          () => this.workers.convert(undefined, job),
          () => worker.call('load', {}, job),
        ),
      );
      signal.throwIfAborted();
      run.ready = { worker, mirror };
      setStale(stale);
      this.become({ kind: 'ready', weak, stale });
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof WorkerStoppedError) this.recover(error);
      else this.stop({ kind: error instanceof ModelMissingError ? 'missing' : 'failed', cause: causeOf(error) });
    }
  }

  private recover(error: unknown): void {
    this.crashes = [...this.crashes.filter((time) => Date.now() - time < RESTART_WINDOW_MS), Date.now()];
    const cause = `${causeOf(error)} That was failure ${String(this.crashes.length)} in a row, so it was not started again.`;
    this.stop(this.crashes.length > MAX_RESTARTS ? { kind: 'failed', cause } : { kind: 'idle' });
  }

  private stop(state: ScorerState): void {
    this.run?.controller.abort();
    this.run = undefined;
    this.become(state);
  }

  private become(state: ScorerState): void {
    this.current = state;
    this.changed.fire(state);
  }
}

/** What a view says in place of results. */
export function noticeOf(state: ScorerState): string | undefined {
  if (state.kind === 'paused') return 'Undertone is paused.';
  return 'cause' in state ? `${state.cause} Click Undertone in the status bar.` : undefined;
}
