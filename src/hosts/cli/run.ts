import { createHash } from 'node:crypto';
import { readdir, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../base';
import type { Emotion, Scorer } from '../../emotion';
import { refitLearned } from '../../features/learning/service';
import type { ModelProvider } from '../../models/provider';
import { hashOfJson, sizeOf } from '../../models/store/disk';
import { withLock } from '../../models/store/lock';
import { ASIDE_SUFFIX, replaceFile, replaceFiles, targetOf } from '../../models/store/replace-file';
import { ResumeLog } from '../../models/store/resume-log';
import { recordOf, recordPathOf } from '../../presentation/export/record';
import { WITH_PROGRESS } from './models';
import { explainWriteError, STANDARD_OUTPUT } from './output-files';
import { say, write } from './terminal';

/** A scorer, and where its results go. */
export interface Run {
  readonly scorer: Scorer;
  /** Whether it is only going over what an earlier run did. */
  readonly isCatchingUp: boolean;
  write(text: string): Promise<void>;
}

type Settings = { readonly emotions: readonly Emotion[] } & Record<string, unknown>;

/** Gives the number of rows that it wrote. */
type Work = (run: Run) => Promise<number>;

/** To standard output, or to a file. A file has a record beside it, and until it is whole a journal to resume from. */
export async function withRun(
  models: ModelProvider,
  output: string | undefined,
  settings: Settings,
  work: Work,
): Promise<void> {
  if (output === undefined || output === STANDARD_OUTPUT) {
    await work({ scorer: await scorerFor(models, settings), isCatchingUp: false, write });
    return;
  }
  await explainWriteError(
    output,
    withSoleUse(output, (folder) => runToFile(models, { output, folder }, settings, work)),
    ' Mend that, and the same command resumes the run.',
  );
}

async function scorerFor(models: ModelProvider, { emotions }: Settings): Promise<Scorer> {
  await refitLearned(models, emotions, WITH_PROGRESS);
  return models.openScorer();
}

/** Refuses an output that another run is writing. `work` gets a folder beside it, cleared of what a killed run left. */
async function withSoleUse(output: string, work: (folder: string) => Promise<void>): Promise<void> {
  const folder = `${await targetOf(output)}.partial`;
  const onHeld = () => {
    throw new InputError(`Another run is writing ${output}. Wait for it to end, or choose another name.`);
  };
  const clearAndWork = async () => {
    for (const name of await readdir(folder)) if (name.endsWith(ASIDE_SUFFIX)) await rm(join(folder, name));
    await work(folder);
  };
  // While another run has a claim in the folder, it has to stay.
  await withLock(folder, clearAndWork, { onHeld }).finally(() => rmdir(folder).catch(() => undefined));
}

async function runToFile(
  models: ModelProvider,
  { output, folder }: { output: string; folder: string },
  settings: Settings,
  work: Work,
): Promise<void> {
  const scorer = await scorerFor(models, settings);
  const provenance = models.provenance(settings.emotions);
  const hash = createHash('sha256');
  const record = (details: object) => recordOf(provenance, { settings, ...details, sha256: hash.copy().digest('hex') });
  // An earlier file keeps its own record for as long as it stands.
  if (!(await sizeOf(output))) await replaceFile(recordPathOf(output), record({ finished: false }));
  const journal = await ResumeLog.open(`${output}.journal`);
  if (journal.isReplaying) say(`Resuming ${output}.`);
  let isWhole = false;
  try {
    await replaceFiles(async (begin) => {
      const file = await begin(output, { folder });
      const rows = await work({
        scorer: {
          read: (passages, options) =>
            journal.answer(hashOfJson([provenance, options.emotions, options.prefixes, passages]), () =>
              scorer.read(passages, options),
            ),
        },
        get isCatchingUp() {
          return journal.isReplaying;
        },
        write(text) {
          hash.update(text);
          return file.appendFile(text);
        },
      });
      await (await begin(recordPathOf(output))).writeFile(record({ rows }));
    });
    isWhole = true;
  } finally {
    await journal.close({ remove: isWhole });
  }
}
