import { open } from 'node:fs/promises';
import type { Emotion, Scorer } from '../../emotion';
import { refitLearned } from '../../features/learning/service';
import type { ModelProvider } from '../../models/provider';
import { hashOfJson } from '../../models/store/disk';
import { ResumeLog } from '../../models/store/resume-log';
import { recordOf, recordPathOf } from '../../presentation/export/record';
import { WITH_PROGRESS } from './models';
import { explainWriteError, save } from './output-files';
import { say, write } from './terminal';

/** A scorer, and where its results go. */
export interface Run {
  readonly scorer: Scorer;
  /** Whether it is only going over what an earlier run did. */
  readonly isCatchingUp: boolean;
  write(text: string): Promise<void>;
  finish(rows: number): Promise<void>;
}

/** To standard output, or to a file. A file has a record beside it, and until it is whole a journal to resume from. */
export async function startRun(
  models: ModelProvider,
  output: string | undefined,
  settings: { readonly emotions: readonly Emotion[] } & Record<string, unknown>,
): Promise<Run> {
  await refitLearned(models, settings.emotions, WITH_PROGRESS);
  const scorer = await models.openScorer();
  if (output === undefined) return { scorer, isCatchingUp: false, write, finish: () => Promise.resolve() };
  const provenance = models.provenance(settings.emotions);
  await save(recordPathOf(output), recordOf(provenance, { settings, finished: false }));
  const journal = await explainWriteError(output, ResumeLog.open(`${output}.journal`));
  const file = await explainWriteError(output, open(output, 'w'));
  if (journal.isReplaying) say(`Resuming ${output}.`);
  return {
    scorer: {
      read: (passages, options) =>
        journal.answer(hashOfJson([provenance, options.emotions, options.prefixes, passages]), () =>
          scorer.read(passages, options),
        ),
    },
    get isCatchingUp() {
      return journal.isReplaying;
    },
    write: (text) => explainWriteError(output, file.appendFile(text)),
    async finish(rows) {
      await explainWriteError(output, file.close());
      await save(recordPathOf(output), recordOf(provenance, { settings, rows }));
      await journal.close({ remove: true });
    },
  };
}
