import * as vscode from 'vscode';
import { causeOf, NoAnswerError, type Job } from '../../../base';
import { PriorityQueue } from '../../../base/priority-queue';
import type { BookFile } from '../../../documents/project/chapters';
import type { Emotion } from '../../../emotion';
import type { BookReport, BookView } from '../../../features/book/types';
import type { BookMethods, ParametersOf, ResultOf } from '../../rpc/methods';
import type { WorkerHost } from '../../rpc/worker-host';
import type { WorkerProcess } from '../../rpc/worker-process';
import { noticeOf } from '../models/scorer-client';
import type { Services } from '../services';
import type { BookFiles } from './book-files';
import type { Comparison } from './comparison';
import { BookDigest } from './last-report';

type Process = WorkerProcess<BookMethods>;

/** A book in a process of its own, which is given the book anew whenever it has had to start again. */
export class OpenBook implements vscode.Disposable {
  weak: readonly Emotion[] = [];
  private readonly worker: WorkerHost<'book'>;
  /** What the process has been given. */
  private given?: { process: Process; files: BookFiles; earlier?: readonly BookFile[] };
  private comparison?: Comparison;
  /** Each update builds on the one before. */
  private readonly updates = new PriorityQueue();
  private readonly digest = new BookDigest();

  constructor(
    public files: BookFiles,
    private readonly services: Services,
  ) {
    this.worker = services.workers.host('book', 'resident');
  }

  /** From the next update on. */
  compareWith(comparison: Comparison | undefined): void {
    this.comparison?.dispose();
    this.comparison = comparison;
  }

  /** Gives the process what has changed. `onRead` hears the book's digest as soon as its files have been read. */
  update(onRead?: (digest: string) => void): Promise<void> {
    return this.updates.run('cursor', undefined, () => this.worker.use((process) => this.send(process, onRead)));
  }

  /** Scores what is left, and tells of the book as it stands before each turn and at the end. */
  async read(view: () => BookView, onReport: (report: BookReport) => void, { signal, onProgress }: Job): Promise<void> {
    for (let total = 0; ;) {
      const report = await this.ask('report', { view: view() }, signal);
      onReport(report);
      if (report.waiting === 0) return;
      total = Math.max(total, report.waiting);
      // The scorer's client is what offers the model and converts it.
      const cause = noticeOf(await this.services.scorer.settle());
      if (cause !== undefined) throw new NoAnswerError(cause);
      if (total > report.waiting)
        onProgress?.({ activity: 'Reading the book', done: total - report.waiting, total, unit: 'steps' });
      await this.ask('advance', {}, signal);
    }
  }

  ask<Name extends Exclude<keyof BookMethods, 'open'>>(
    name: Name,
    parameters: ParametersOf<BookMethods[Name]>,
    signal?: AbortSignal,
  ): Promise<ResultOf<BookMethods[Name]>> {
    return this.worker.use(async (process) => {
      await this.updates.run('cursor', signal, async () => this.given?.process === process || this.send(process));
      return process.call(name, parameters, { signal });
    });
  }

  dispose(): void {
    this.comparison?.dispose();
    this.worker.dispose();
  }

  private async send(process: Process, onRead?: (digest: string) => void): Promise<void> {
    const { given, comparison, files } = this;
    const afresh = given?.process !== process || given.files !== files;
    this.given = undefined;
    const contents = await files.update(afresh);
    const digest = this.digest.after(contents);
    onRead?.(digest);
    const notices = [...contents.notices];
    // A branch that was compared with before a reload may be gone.
    const earlier = await comparison?.filesOf(files).catch((error: unknown) => void notices.push(causeOf(error)));
    const isKnown = !afresh && given.earlier === earlier;
    const revision = comparison && earlier && { name: comparison.name, files: isKnown ? undefined : earlier };
    this.weak = await process.call('open', { ...contents, notices, revision });
    this.given = { process, files, earlier };
  }
}
