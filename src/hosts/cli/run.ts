import { open } from 'node:fs/promises';
import type { Emotion } from '../../emotion/emotions';
import type { Reader } from '../../emotion/scorer';
import type { Engine } from '../../models/engine';
import { Journal } from '../../models/journal';
import { recordOf, recordPathOf } from '../../presentation/export/record';
import { write } from './output';
import { save, writing } from './output-files';
import { say } from './progress';
import { openTeam } from './team';

/** A reader, and where its results go. */
export interface Run {
  readonly reader: Pick<Reader, 'read'>;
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
  const reader = await openTeam(engine, offline);
  if (output === undefined) return { reader, isCatchingUp: false, write, finish: () => Promise.resolve() };
  const provenance = engine.provenance(settings.emotions);
  await save(recordPathOf(output), recordOf(provenance, { settings, finished: false }));
  const journal = await writing(output, Journal.open(`${output}.journal`, reader, JSON.stringify(provenance)));
  const file = await writing(output, open(output, 'w'));
  if (journal.isReplaying) say(`Resuming ${output}.`);
  return {
    reader: journal,
    get isCatchingUp() {
      return journal.isReplaying;
    },
    write: (text) => writing(output, file.appendFile(text)),
    async finish(rows) {
      await writing(output, file.close());
      await save(recordPathOf(output), recordOf(provenance, { settings, rows }));
      await journal.remove();
    },
  };
}
