/** What each worker is asked, and the messages that carry it. */

import type { Sentence, Span, StreamingJob, TextEdit } from '../../base';
import type { TableFile } from '../../documents/table/rows';
import type { ContextMode, Emotion, Genre, Intent, Passage, Reading, ReadOptions } from '../../emotion';
import type {
  ContinuationRequest,
  Continuations,
  FoundScene,
  SceneReading,
  SceneRequest,
} from '../../features/beliefs/types';
import type {
  BookPlace,
  BookReport,
  BookRow,
  BookUpdate,
  BookView,
  FileRange,
  SentenceRun,
} from '../../features/book/types';
import type { PersonaRequest } from '../../features/hierarchy/personas';
import type { WheelChoice } from '../../features/hierarchy/tree';
import type { Feelings, Findings, WordChoices } from '../../features/hierarchy/types';
import type {
  Arc,
  DocumentCopy,
  IntendedPassage,
  LandmarkRequest,
  Remark,
  SentenceBand,
  SentenceHint,
  Versioned,
  ViewSettings,
} from '../../features/hints/types';
import type { HarshFindings, PassagePlace, Proposal, ProposalRequest } from '../../features/rewrite/types';
import type {
  CodebookEdit,
  ColumnDescription,
  PartRequest,
  RemarkList,
  RemarkRequest,
  SummaryLayout,
  SummaryReport,
  TableRequest,
  ThemeChoice,
} from '../../features/tables/types';
import type { Replier } from '../../models/chat/language-model';
import type { ModelSize, Role, RuntimeStatus } from '../../models/sizes';
import type { StoreChoice } from '../../models/store/layout';
import type { Zoom } from '../../presentation/charts/arc-zoom';
import type { ExportedFile, ExportKind } from '../../presentation/export/record';
import type { Table } from '../../presentation/table';

export interface WorkerMethods {
  scorer: ScorerMethods;
  generator: GeneratorMethods;
  book: BookMethods;
  table: TableMethods;
  task: TaskMethods;
  api: { call(parameters: { name: string; given: unknown; options: object }): unknown };
  helper: { read(parameters: Omit<ReadOptions, 'signal'> & { passages: readonly Passage[] }): Reading[] };
}

export type WorkerName = keyof WorkerMethods;

/** A worker's one argument, as JSON. */
export interface WorkerSettings extends StoreChoice {
  readonly scorerFolder: string;
  readonly threads: number;
  readonly context?: ContextMode;
}

/** A cursor, or a selection. */
type Selected = Versioned & { span: Span };

export interface ScorerStatus {
  readonly weak: readonly Emotion[];
  /** The learned emotions that have to be fitted again, and those that cannot be. */
  readonly outdated: readonly string[];
  readonly damaged: readonly string[];
  readonly warning?: string;
}

export interface ScorerMethods {
  load(parameters: object): ScorerStatus;
  open(parameters: DocumentCopy): void;
  change(parameters: Versioned & { edits: readonly TextEdit[] }): void;
  close(parameters: { uri: string }): void;
  /** Of the sentence at a cursor, if there is one that is scored. */
  bandAt(parameters: Versioned & { emotion: Emotion; offset: number }): SentenceBand[];
  /** The sentence at a cursor, if any, with its view. */
  sentenceAt(parameters: Versioned & ViewSettings & { offset: number }): SentenceHint[];
  sentencesIn(parameters: Versioned & ViewSettings & { spans: readonly Span[]; views: boolean }): SentenceHint[];
  textsIn(parameters: Selected): Pick<Sentence, 'text' | 'kind'>[];
  intendedPassage(parameters: Selected & { intents: readonly Intent[] }): IntendedPassage;
  /** Where the markup is broken. */
  notices(parameters: Versioned): Remark[];
  passageAt(parameters: Selected): PassagePlace | null;
  findHarsh(parameters: Selected): HarshFindings;
  sceneAt(parameters: Selected): FoundScene;
  /** These three score more of the document for a moment, behind all other work, and answer with all that is known. */
  arc(parameters: Versioned & { emotion: Emotion }): Arc;
  feelings(parameters: Versioned): Feelings;
  departures(parameters: Versioned & { intents: readonly Intent[]; genre: Genre }): {
    remarks: Remark[];
    waiting: number;
  };
  /** The nearest one past a cursor, if any. At the document's end it starts again from the other. */
  landmark(parameters: Versioned & LandmarkRequest): Remark[];
}

export interface GeneratorMethods {
  /** Without a writer, only its scorer. */
  load(parameters: { writer?: ModelSize }): void;
  propose(parameters: ProposalRequest): Proposal;
  /** Without a table, on the shipped scenarios. */
  audit(parameters: PersonaRequest & { table?: TableFile & { column: string; label: string } }): Findings;
  readAsPersonas(parameters: PersonaRequest & { text: string }): Findings;
  words(parameters: { writer: ModelSize; text: string }): WordChoices;
  beliefs(parameters: SceneRequest): SceneReading;
  continueScene(parameters: ContinuationRequest): Continuations;
}

export interface BookMethods {
  /** Gives the emotions that the scorer is weak on. */
  open(parameters: BookUpdate): readonly Emotion[];
  /** Scores more of the book for a moment. */
  advance(parameters: object): void;
  report(parameters: { view: BookView }): BookReport;
  sentence(parameters: {
    at: number | BookPlace;
    emotions: readonly Emotion[];
  }): { index: number; row: BookRow } | null;
  range(parameters: SentenceRun): FileRange | null;
  export(parameters: { kind: ExportKind; view: BookView; zoom?: Zoom }): ExportedFile;
}

export type ThemeChange =
  | CodebookEdit
  | { readonly kind: 'find' }
  | ({ readonly kind: 'load' } & TableFile)
  | { readonly kind: 'restore'; readonly themes?: ThemeChoice };

export interface TableMethods {
  run(parameters: TableFile & TableRequest): SummaryReport;
  /** The columns other than those that were scored. */
  otherColumns(parameters: object): ColumnDescription[];
  /** It scores nothing again. */
  regroup(parameters: TableRequest): SummaryReport;
  /** It scores only the remarks that it has not met before. */
  changeThemes(parameters: ThemeChange): SummaryReport;
  list(parameters: PartRequest): Table;
  remarks(parameters: RemarkRequest): RemarkList;
  /** The commonest in a theme's remarks. */
  nouns(parameters: { theme: string }): string[];
  row(parameters: { row: number }): { line: number; cells: [string, string][] } | null;
  export(parameters: { what: 'rows' | 'summary' | 'themes'; kind: ExportKind } & SummaryLayout): ExportedFile;
}

/** Jobs that leave nothing in their process. */
export interface TaskMethods {
  runtime(parameters: object): RuntimeStatus;
  prepare(parameters: { role: Role; size: ModelSize }): void;
  /** A Word document as Markdown. */
  wordText(parameters: { bytes: Uint8Array; name: string }): string;
  describeTable(parameters: TableFile): { sheets: readonly string[]; columns: ColumnDescription[] };
  /** From a table, or from the text of an emotion's file. It installs the result, and gives its file's text. */
  learn(
    parameters:
      | { name: string; table: TableFile & { column: string; label: string; positive?: string } }
      | { file: string; text: string },
  ): { name: string; text: string; lines: string[] };
  /** Fits again the learned emotions that another scorer left. */
  refit(parameters: object): void;
  tree(parameters: WheelChoice): Findings;
  exportFindings(parameters: { kind: ExportKind; findings: Findings }): ExportedFile;
}

export type ParametersOf<Method> = Method extends (parameters: infer P) => unknown ? P : never;
export type ResultOf<Method> = Method extends (parameters: never) => infer R ? R : never;

/** The notifications by which a worker reports on the request with `ticket`: how far it is, and its result so far. */
export const PROGRESS = 'progress';
export const PARTIAL = 'partial';
/** The request by which a worker has its parent ask the language model that came with `ticket`. */
export const REPLY = 'reply';
/** The worker's script has loaded. */
export const STARTED = 'started';

/** A language model stays in the parent, with its key and the user's consent. */
export type WorkerJob<Result> = StreamingJob<Result> & { readonly languageModel?: Replier };

export interface Envelope {
  readonly ticket: number;
  readonly parameters: unknown;
}
