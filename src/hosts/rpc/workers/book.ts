/** The process that reads a whole book. It loads a scorer only for sentences that the cache lacks. */
import type { BookFile } from '../../../documents/project/chapters';
import { sourceOf } from '../../../documents/source';
import { exportBook } from '../../../features/book/export';
import { reportOf } from '../../../features/book/report';
import { rowOf, sentenceAt } from '../../../features/book/rows';
import { Manuscript } from '../../../features/book/service';
import type { Engine } from '../../../models/engine';
import type { BookMethods } from '../methods';
import { dieWithParent, engineOfWorker, serve } from '../serve';

/** A few seconds' work on one core. */
const SENTENCES_PER_TURN = 128;
const SCORER_IDLE_MS = 60_000;

const engine = engineOfWorker(false);
let manuscript: Manuscript | undefined;
let files = new Map<string, BookFile>();
let earlierFiles: readonly BookFile[] = [];
let scorer: ReturnType<Engine['openScorer']> | undefined;
let reads = 0;

async function read(texts: readonly string[], signal?: AbortSignal) {
  const turn = ++reads;
  scorer ??= engine.openScorer().catch((error: unknown) => {
    scorer = undefined;
    throw error;
  });
  const loaded = await scorer;
  try {
    return await loaded.read(texts, { emotions: engine.catalog.emotions, prefixes: true, signal });
  } finally {
    setTimeout(() => {
      if (turn !== reads) return;
      scorer = undefined;
      void loaded.close();
    }, SCORER_IDLE_MS);
  }
}

function opened(): Manuscript {
  const { emotions } = engine.catalog;
  return (manuscript ??= new Manuscript(
    { cache: engine.openScoreCache(), read, emotions },
    engine.catalog.reference(),
  ));
}

dieWithParent();
serve<BookMethods>({
  open: ({ paths, changed, revision, ...contents }) => {
    for (const file of changed) files.set(file.path, file);
    files = new Map(paths.map((path) => [path, files.get(path) ?? { path, content: '' }]));
    earlierFiles = revision ? (revision.files ?? earlierFiles) : [];
    opened().open({
      ...contents,
      files: [...files.values()],
      revision: revision && { ...revision, files: earlierFiles },
    });
    return { weak: opened().study.reference.weak };
  },
  advance: async (_, { signal }) => {
    await opened().advance(SENTENCES_PER_TURN, signal);
    return null;
  },
  report: ({ view }) => reportOf(opened().study, view),
  sentence: ({ at, emotions }) => {
    const { book } = opened().study;
    const index = typeof at === 'number' ? at : sentenceAt(book, at.path, at.line, at.column);
    return index !== undefined && book.sentences[index] ? { index, row: rowOf(book, index, emotions) } : null;
  },
  export: ({ kind, view, zoom }) => {
    const { study } = opened();
    const rows = () => study.book.sentences.map((_, index) => rowOf(study.book, index, view.emotions));
    return exportBook(kind, {
      report: reportOf(study, view),
      rows,
      provenance: engine.provenance(view.emotions),
      zoom,
    });
  },
  wordText: ({ bytes, name }) => sourceOf(bytes, name),
});
