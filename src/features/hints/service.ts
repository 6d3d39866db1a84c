import { NoAnswerError, type Job, type Span, type TextEdit } from '../../base';
import { columnFormat } from '../../documents/prose/delimited';
import { ProseDocument } from '../../documents/prose/prose-document';
import { absenceOf } from '../../documents/table/answers';
import { folded } from '../../documents/table/columns';
import { maskCell } from '../../documents/table/plain-cell';
import type { Emotion, ScorerProvider, SentenceInContext } from '../../emotion';
import { CachedScorer } from '../../emotion/cache/cached-scorer';
import { DocumentScores } from './document-scores';
import { bandsFor, hintsFor, type Loaded } from './sentence-hints';
import {
  TEXT_CHANGED,
  type DocumentCopy,
  type Remark,
  type SentenceBand,
  type SentenceHint,
  type Versioned,
  type ViewSettings,
} from './types';

export { intendedPassage } from './intended-passage';
export { landmarkPast } from './landmark';

/** A wrapped line can be a whole document, so what the editor calls visible needs a bound. */
const MAX_VISIBLE_SENTENCES = 400;
const CHARACTERS_PER_SCAN = 50_000;

/** Copies of the documents that are being edited. A question about any version but the latest has no answer. */
export class OpenDocuments {
  private readonly documents = new Map<string, { version: number; prose: ProseDocument; scores?: DocumentScores }>();

  constructor(readonly loaded: Loaded) {}

  static async load(models: ScorerProvider, job: Job): Promise<OpenDocuments> {
    const scorer = new CachedScorer(await models.openScorer(job), models.emotions);
    return new OpenDocuments({ scorer, reference: models.reference(), models, cache: models.openCache() });
  }

  open({ uri, version, format, text, ignored, column }: DocumentCopy): void {
    const rules =
      column === undefined
        ? undefined
        : columnFormat(
            (title) => folded(title) === folded(column),
            (cell) => !absenceOf(cell),
            maskCell,
          );
    this.documents.set(uri, {
      version,
      prose: Object.assign(new ProseDocument(text, format, rules), { ignored: new Set(ignored) }),
    });
  }

  /** Each edit applies to the result of the one before. */
  change({ uri, version }: Versioned, edits: readonly TextEdit[]): void {
    const prose = this.documents.get(uri)?.prose;
    for (const edit of edits) prose?.edit(edit);
    if (prose) this.documents.set(uri, { version, prose });
  }

  close(uri: string): void {
    this.documents.delete(uri);
  }

  proseOf(stamp: Versioned): ProseDocument {
    return this.current(stamp).prose;
  }

  async scoresOf(stamp: Versioned): Promise<DocumentScores> {
    const document = this.current(stamp);
    const scores = document.scores ?? (await DocumentScores.of(document.prose, this.loaded, () => this.current(stamp)));
    return (document.scores ??= scores);
  }

  bandAt(request: Versioned & { emotion: Emotion; offset: number }, { signal }: Job): Promise<SentenceBand[]> {
    return bandsFor(this.loaded, this.atCursor(request), request.emotion, signal);
  }

  sentenceAt(request: Versioned & ViewSettings & { offset: number }, { signal }: Job): Promise<SentenceHint[]> {
    return hintsFor(this.loaded, this.atCursor(request), { ...request, views: true }, 'cursor', signal);
  }

  sentencesIn(
    request: Versioned & ViewSettings & { spans: readonly Span[]; views: boolean },
    { signal }: Job,
  ): Promise<SentenceHint[]> {
    const prose = this.proseOf(request);
    const byStart = new Map(request.spans.flatMap((span) => prose.sentencesIn(span)).map((each) => [each.start, each]));
    const sentences = [...byStart.values()].slice(0, MAX_VISIBLE_SENTENCES).map((each) => prose.inContext(each));
    return hintsFor(this.loaded, sentences, request, 'visible', signal);
  }

  /** The whole document is scanned for them, a few milliseconds at a time and behind all other work. */
  async notices(stamp: Versioned, { signal }: Job): Promise<Remark[]> {
    for (let offset = 0; offset < this.proseOf(stamp).length; offset += CHARACTERS_PER_SCAN) {
      this.proseOf(stamp).scanTo(offset);
      await this.loaded.scorer.awaitTurn('background', signal);
    }
    return this.proseOf(stamp).notices();
  }

  private atCursor({ offset, ...stamp }: Versioned & { offset: number }): SentenceInContext[] {
    const prose = this.proseOf(stamp);
    return prose.selectedBy({ start: offset, end: offset }).map((each) => prose.inContext(each));
  }

  private current({ uri, version }: Versioned) {
    const document = this.documents.get(uri);
    if (document?.version !== version) throw new NoAnswerError(TEXT_CHANGED);
    return document;
  }
}
