import { causeOf, UndertoneError } from '../../../base/errors';
import type { Job } from '../../../base/job';
import type { BookFile } from '../../../documents/project/chapters';
import type { Emotion } from '../../../emotion/emotions';
import type { BookReport, BookView } from '../../../features/book/types';
import type { BookMethods, ParametersOf, ResultOf } from '../../rpc/methods';
import type { WorkerProcess } from '../../rpc/worker-process';
import { noticeOf, type ScorerClient } from '../models/scorer-client';
import type { Workers } from '../models/workers';
import type { BookFiles } from './book-files';

/** A book in a process of its own, which starts when it is first needed and again after any stop. */
export class OpenBook {
  weak: readonly Emotion[] = [];
  private worker?: WorkerProcess<BookMethods>;
  /** What the process has been given. */
  private given?: { worker: WorkerProcess<BookMethods>; revision?: object };
  private revision?: { name: string; files?: readonly BookFile[] };
  private updating: Promise<unknown> = Promise.resolve();

  constructor(
    readonly files: BookFiles,
    private readonly workers: Workers,
    private readonly scorer: ScorerClient,
  ) {}

  /** From the next update on. */
  compareWith(name: string | undefined, files?: readonly BookFile[]): void {
    this.revision = name === undefined ? undefined : { name, files };
  }

  /** Gives the process what has changed. Updates take turns, since each builds on the one before. */
  update(): Promise<void> {
    const update = this.updating.then(async () => {
      const worker = this.started();
      const { given, revision } = this;
      const afresh = given?.worker !== worker;
      this.given = undefined;
      const contents = await this.files.update(afresh);
      const notices = [...contents.notices];
      try {
        if (revision) revision.files ??= await this.files.at(revision.name);
      } catch (error) {
        // A branch that was compared with before a reload may be gone.
        notices.push(causeOf(error));
      }
      const sent = revision?.files && (afresh || given.revision !== revision ? revision : { name: revision.name });
      ({ weak: this.weak } = await worker.call('open', { ...contents, notices, revision: sent }));
      this.given = { worker, revision: sent && revision };
    });
    this.updating = update.catch(() => undefined);
    return update;
  }

  /** Scores what is left, and tells of the book as it stands before each turn and at the end. */
  async read(view: () => BookView, onReport: (report: BookReport) => void, { signal, onProgress }: Job): Promise<void> {
    for (let total = 0; ;) {
      const report = await this.ask('report', { view: view() }, signal);
      onReport(report);
      if (report.waiting === 0) return;
      total = Math.max(total, report.waiting);
      // The scorer's process is what offers the model and converts it.
      const cause = noticeOf(await this.scorer.settle());
      if (cause !== undefined) throw new UndertoneError(cause);
      if (total > report.waiting)
        onProgress?.({ activity: 'Reading the book', done: total - report.waiting, total, unit: 'steps' });
      await this.ask('advance', {}, signal);
    }
  }

  async ask<Name extends 'report' | 'advance' | 'sentence' | 'export'>(
    name: Name,
    parameters: ParametersOf<BookMethods[Name]>,
    signal?: AbortSignal,
  ): Promise<ResultOf<BookMethods[Name]>> {
    await this.updating;
    signal?.throwIfAborted();
    if (this.given?.worker !== this.started()) await this.update();
    return this.started().call(name, parameters, { signal });
  }

  stop(): void {
    this.worker?.dispose();
    this.worker = undefined;
  }

  private started(): WorkerProcess<BookMethods> {
    if (this.scorer.state.kind === 'paused') throw new UndertoneError('Undertone is paused.');
    if (this.worker) return this.worker;
    const worker = (this.worker = this.workers.start('book'));
    void worker.stopped.then(() => {
      if (this.worker === worker) this.worker = undefined;
    });
    return worker;
  }
}
