/** The process that reads a whole book. It loads a scorer only for sentences that the cache lacks. */

import type { BookFile } from '../../../documents/project/chapters';
import { Manuscript } from '../../../features/book/service';
import { exportAs } from '../../../presentation/export/exportable';
import type { BookMethods } from '../methods';
import { dieWithParent, serve, workerModels } from '../serve';

/** A few seconds' work on one core. */
const SENTENCES_PER_TURN = 128;
const SCORER_IDLE_MS = 60_000;

const models = workerModels();
let manuscript: Manuscript | undefined;
let files = new Map<string, BookFile>();
let earlierFiles: readonly BookFile[] = [];
let release: NodeJS.Timeout | undefined;

const book = () => (manuscript ??= new Manuscript(models));

dieWithParent();
serve<BookMethods>({
  open: ({ paths, changed, revision, ...contents }) => {
    for (const file of changed) files.set(file.path, file);
    files = new Map(paths.map((path) => [path, files.get(path) ?? { path, content: '' }]));
    earlierFiles = revision ? (revision.files ?? earlierFiles) : [];
    book().open({
      ...contents,
      files: [...files.values()],
      revision: revision && { ...revision, files: earlierFiles },
    });
    return book().reference.weak;
  },
  advance: async (_, { signal }) => {
    clearTimeout(release);
    await book()
      .advance(SENTENCES_PER_TURN, signal)
      .finally(() => {
        clearTimeout(release);
        release = setTimeout(() => void models.close(), SCORER_IDLE_MS);
      });
  },
  report: ({ view }) => book().report(view),
  sentence: ({ at, emotions }) => book().sentence(at, emotions),
  range: (passage) => book().range(passage),
  export: ({ kind, view, zoom }) => exportAs(kind, book().exportable(book().report(view), { zoom })),
});
