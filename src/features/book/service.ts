import { grouped, InputError, MAX_DOCUMENT_LENGTH, sum } from '../../base';
import { openProse, type ProseChoice } from '../../documents/open-prose';
import type { BookFile } from '../../documents/project/chapters';
import { describeNotices } from '../../documents/prose/notices';
import { ProseDocument } from '../../documents/prose/prose-document';
import type { Emotion, Reference, ScorerProvider } from '../../emotion';
import { Scoring, type SummarySource } from '../../emotion/scoring';
import type { Exportable } from '../../presentation/export/exportable';
import { align } from './alignment';
import { bookOf, characterCalled, type Book, type ParsedFile } from './book';
import { exportableBook, type ExportChoices } from './export';
import { rangeOf } from './passages';
import { reportOf } from './report';
import { rowOf, sentenceAt } from './rows';
import type { Study } from './study';
import type { BookPlace, BookReport, BookRow, BookUpdate, BookView, FileRange, SentenceRun } from './types';

export interface Contents extends Pick<BookUpdate, 'title' | 'project' | 'format' | 'notices'> {
  readonly files: readonly BookFile[];
  readonly encoding?: string;
  readonly revision?: { readonly name: string; readonly files: readonly BookFile[] };
}

/** A book that is being read, and may change meanwhile. A file is parsed again only when it is another object. */
export class Manuscript {
  private readonly parsed = new WeakMap<BookFile, ParsedFile | InputError>();
  /** They keep what they have found in each paragraph, so that a long file is quick to read after an edit. */
  private documents = new Map<string, ProseDocument>();
  private current?: {
    contents: Contents;
    notices: string[];
    drafts: { book: Book; scoring: Scoring }[];
    places: ReturnType<typeof align>;
  };

  private shown: readonly Emotion[] = [];
  private readonly source: SummarySource;
  readonly reference: Reference;

  /** The scorer is opened only for sentences that the cache lacks. */
  constructor(private readonly models: ScorerProvider) {
    const read: SummarySource['read'] = async (passages, emotions, signal) =>
      (await models.openScorer()).read(passages, { emotions, prefixes: true, signal });
    this.source = { cache: models.openCache(), models, read };
    this.reference = models.reference();
  }

  get waiting(): number {
    return sum(this.current?.drafts.map(({ scoring }) => scoring.waiting) ?? []);
  }

  get study(): Study {
    const [draft, earlier] = (this.current?.drafts ?? []).map(({ book, scoring }) => ({
      ...book,
      summaries: scoring.summaries,
    }));
    if (!this.current || !draft) throw new InputError('No book is open.');
    const { contents, notices, places } = this.current;
    const { title, project } = contents;
    const revision = earlier && contents.revision && { name: contents.revision.name, book: earlier, places };
    return { title, book: draft, project, reference: this.reference, revision, waiting: this.waiting, notices };
  }

  /** A file that cannot be read is left out with a notice, unless it is the only one. */
  open(contents: Contents): void {
    const { files, revision, project } = contents;
    const notices = [...contents.notices];
    const read = (some: readonly BookFile[], where: string) => {
      let length = 0;
      const sound = some.flatMap((file) => {
        const parsed = this.parsed.get(file) ?? this.parse(file, { as: contents.format, encoding: contents.encoding });
        this.parsed.set(file, parsed);
        if (!(parsed instanceof InputError)) length += parsed.source.length;
        else if (some.length > 1) notices.push(`Left out${where}: ${parsed.message}`);
        else throw parsed;
        if (length > MAX_DOCUMENT_LENGTH)
          throw new InputError(`The book has more than ${grouped(MAX_DOCUMENT_LENGTH)} characters. Open a part of it.`);
        return parsed instanceof InputError ? [] : [parsed];
      });
      return bookOf(sound, project);
    };
    const earlier = revision && read(revision.files, ` of ${revision.name}`);
    const draft = read(files, '');
    for (const file of draft.files) notices.push(...file.notices);
    const paths = new Set(files.map(({ path }) => path));
    this.documents = new Map([...this.documents].filter(([path]) => paths.has(path)));
    const wanted = [...this.shown, ...project.intents.map(({ emotion }) => emotion)];
    const drafts = [draft, ...(earlier ? [earlier] : [])].map((book) => ({
      book,
      scoring: new Scoring(this.source, book.sentences, wanted),
    }));
    this.current = { contents, notices, drafts, places: earlier ? align(earlier, draft) : [] };
  }

  /** Scores up to `count` more sentences, the draft's first. */
  async advance(count: number, signal?: AbortSignal): Promise<void> {
    const [draft, earlier] = this.current?.drafts ?? [];
    if (draft?.scoring.waiting) {
      await draft.scoring.advance(count, signal);
      // Most of a revision is in the draft too.
      if (this.waiting === earlier?.scoring.waiting) earlier.scoring.catchUp();
    } else await earlier?.scoring.advance(count, signal);
  }

  /** A learned emotion that has not been shown before leaves the sentences waiting again. */
  show(emotions: readonly Emotion[]): void {
    this.shown = emotions;
    for (const draft of this.current?.drafts ?? []) draft.scoring = draft.scoring.including(emotions);
  }

  hasCharacter(name: string): boolean {
    return characterCalled(this.study.book, name) !== undefined;
  }

  report(view: BookView): BookReport {
    this.show(view.emotions);
    return reportOf(this.study, view);
  }

  /** A sentence by its number, or the one nearest to a place. */
  sentence(at: number | BookPlace, emotions: readonly Emotion[]): { index: number; row: BookRow } | null {
    const { book } = this.study;
    const index = typeof at === 'number' ? at : sentenceAt(book, at);
    return index !== undefined && book.sentences[index] ? { index, row: rowOf(book, index, emotions) } : null;
  }

  range(passage: SentenceRun): FileRange | null {
    return rangeOf(this.study.book, passage) ?? null;
  }

  exportable(report: BookReport, choices: ExportChoices = {}): Exportable {
    const [{ book }, { emotions = report.view.emotions }] = [this.study, choices];
    const rows = () => book.sentences.map((_, index) => rowOf(book, index, emotions));
    return exportableBook(report, { rows, provenance: this.models.provenance(emotions) }, choices);
  }

  private parse({ path, content }: BookFile, choice: ProseChoice): ParsedFile | InputError {
    let opened;
    try {
      opened = openProse(content, path, choice);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
    const { source, format } = opened;
    const known = this.documents.get(path);
    const document = known?.format === format ? known : new ProseDocument('', format);
    document.edit({ start: 0, end: document.length, text: source });
    this.documents.set(path, document);
    const notices = describeNotices(document.notices(), source, path);
    return { path, format, source, paragraphs: [...document.paragraphs()], notices };
  }
}
