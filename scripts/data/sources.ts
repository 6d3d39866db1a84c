import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../steps/paths';

/** A row of models/data-sources.tsv. */
export interface Source {
  /** Inside the data folder. */
  readonly file: string;
  /** On GitHub. */
  readonly repository: string;
  readonly commit: string;
  /** Inside the repository. `ARCHIVE!MEMBER` is a file inside a .tar.gz or a .zip. */
  readonly path: string;
  /** Of the file as it lies in the data folder, after any unpacking or deriving. */
  readonly sha256: string;
}

export function readSources(): Source[] {
  return readFileSync(join(ROOT, 'models', 'data-sources.tsv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split('\t'))
    .map(([file = '', repository = '', commit = '', path = '', sha256 = '']) => ({
      file,
      repository,
      commit,
      path,
      sha256,
    }));
}
