import { open } from 'node:fs/promises';
import type { Emotion } from '../../emotion/emotions';
import type { Scorer } from '../../emotion/scorer';
import type { Engine } from '../../models/engine';
import { Journal } from '../../models/journal';
import { recordOf, recordPathOf } from '../../presentation/export/record';
import { write } from './output';
import { save, explainWriteError } from './output-files';
import { say } from './progress';
import { openTeam } from './team';

/** A scorer, and where its results go. */
export interface Run {
  readonly scorer: Pick<Scorer, 'read'>;
  /** Whether it is only going over what an earlier run did. */
  readonly isCatchingUp: boolean;
  write(text: string): Promise<void>;
  finish(rows: number): Promise<void>;
}

/** To standard output, or to a file. A file has a record beside it, and until it is whole a journal to resume from. */
export async function startRun(
  engine: Engine,
  { offline, output }: { offline?: boolean; output?: string },
  settings: { readonly emotions: readonly Emotion[] } & Record<string, unknown>,
): Promise<Run> {
  const scorer = await openTeam(engine, offline);
  if (output === undefined) return { scorer, isCatchingUp: false, write, finish: () => Promise.resolve() };
  const provenance = engine.provenance(settings.emotions);
  await save(recordPathOf(output), recordOf(provenance, { settings, finished: false }));
  const journal = await explainWriteError(
    output,
    Journal.open(`${output}.journal`, scorer, JSON.stringify(provenance)),
  );
  const file = await explainWriteError(output, open(output, 'w'));
  if (journal.isReplaying) say(`Resuming ${output}.`);
  return {
    scorer: journal,
    get isCatchingUp() {
      return journal.isReplaying;
    },
    write: (text) => explainWriteError(output, file.appendFile(text)),
    async finish(rows) {
      await explainWriteError(output, file.close());
      await save(recordPathOf(output), recordOf(provenance, { settings, rows }));
      await journal.remove();
    },
  };
}
