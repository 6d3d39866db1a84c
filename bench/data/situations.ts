import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { readCsv } from './files';

/** What an EmpatheticDialogues worker wrote about a time when they felt a given emotion. */
export interface Situation {
  readonly text: string;
  readonly emotion: string;
  /** By the rule of models/training, so the scorer was not trained on its dialogue. */
  readonly isHeldOut: boolean;
}

export function situations(data: string): Situation[] {
  const folder = join(data, 'empathetic_dialogues', 'by_emotion');
  return readdirSync(folder)
    .sort()
    .flatMap((name) =>
      readCsv<'Dialog_ID' | 'Type' | 'Text'>(folder, name)
        .filter((row) => row.Type === 'situation')
        .map((row) => ({
          text: row.Text.replaceAll('_comma_', ','),
          emotion: name.replace('.csv', ''),
          isHeldOut: crc32(row.Dialog_ID) % 10 === 0,
        })),
    );
}
