import type { Sentence } from '../../base/sentence';
import type { Span, TextEdit } from '../../base/span';
import type { TextFormat } from '../../documents/kinds';
import type { Emotion } from '../../emotion/emotions';
import type { Intent } from '../../emotion/intents';
import type { Genre } from '../../emotion/reference';
import type { Provenance, Reading, ReadOptions } from '../../emotion/scorer';
import type { Continuations, FoundScene, Scene, SceneReading } from '../../features/beliefs/types';
import type { BookReport, BookRow, BookUpdate, BookView, ExportKind } from '../../features/book/types';
import type { Persona } from '../../features/hierarchy/personas';
import type { WheelChoice } from '../../features/hierarchy/tree';
import type { Feelings, Findings, WordChoices } from '../../features/hierarchy/types';
import type { Arc, LandmarkKind, ViewSettings, Remark, SentenceHint } from '../../features/hints/types';
import type { HarshPassage, PassagePlace, Proposal, WritingRequest } from '../../features/rewrite/types';
import type { ColumnDescription, SummaryReport, TableRequest } from '../../features/tables/types';
import type { ModelSize } from '../../models/sizes';
import type { SummaryKind } from '../../presentation/export/record';
import type { Table } from '../../presentation/table';
import type { Scored, ScoredSentence, ScoreOptions, Versions, WritingOptions } from '../library/api';

/** The editor's. */
export type WorkerName = 'scorer' | 'generator' | 'converting' | 'book' | 'table' | 'api';

/** A worker's one argument, as JSON. */
export interface WorkerSettings {
  readonly home: string;
  readonly scorerFolder: string;
  readonly threads: number;
}

/** A document as it was at one moment. A question about any other moment than the worker's is answered with null. */
export interface Versioned {
  readonly uri: string;
  readonly version: number;
}

export interface ScorerMethods {
  /** `stale` are the learned emotions that have to be fitted again. */
  load(parameters: object): { weak: readonly Emotion[]; stale: readonly string[] };
  /** With `column`, it is CSV or TSV, and only that column is prose. */
  open(parameters: Versioned & { format: TextFormat; text: string; column?: string }): null;
  /** Each edit applies to the result of the one before. */
  change(parameters: Versioned & { edits: readonly TextEdit[] }): null;
  /** The texts of the document's sentences that are not to be scored. */
  ignore(parameters: { uri: string; texts: readonly string[] }): null;
  close(parameters: { uri: string }): null;
  /** The sentence at a cursor, if any, with its view. */
  sentenceAt(parameters: Versioned & ViewSettings & { offset: number }): SentenceHint[] | null;
  sentencesIn(parameters: Versioned & ViewSettings & { spans: readonly Span[]; views: boolean }): SentenceHint[] | null;
  /** The sentence at a cursor, or the sentences that a selection overlaps, as one. It needs no model. */
  passageAt(parameters: Versioned & { span: Span }): PassagePlace[] | null;
  harshestIn(parameters: Versioned & { span: Span }): HarshPassage[] | null;
  /** Scores more of the document for a moment, behind all other work, and answers with all that is known. */
  arc(parameters: Versioned & { emotion: Emotion }): Arc | null;
  /** The same for the wheel. */
  feelings(parameters: Versioned): Feelings | null;
  /** The same for the sentences that depart from an intent. */
  departures(
    parameters: Versioned & { intents: readonly Intent[]; genre: Genre },
  ): { remarks: Remark[]; waiting: number } | null;
  /** The nearest one past a cursor, if any. At the document's end it starts again from the other. */
  landmark(
    parameters: Versioned & ViewSettings & { kind: LandmarkKind; offset: number; backward: boolean },
  ): Remark[] | null;
  /** The sentence at a cursor, or those that a selection overlaps. It needs no model. */
  textsIn(parameters: Versioned & { span: Span }): Pick<Sentence, 'text' | 'kind'>[] | null;
  /** The scene at a cursor, or the sentences that a selection overlaps. It needs no model. */
  sceneAt(parameters: Versioned & { span: Span }): FoundScene | { refusal: string } | null;
}

export interface GeneratorMethods {
  load(parameters: { writer: ModelSize }): null;
  propose(parameters: WritingRequest): Proposal;
  /** Of one passage, a table of scenarios, or with null the shipped ones. */
  personas(parameters: {
    writer: ModelSize;
    personas: readonly Persona[];
    subject:
      { text: string } | { bytes: Uint8Array; name: string; sheet?: string; column: string; label: string } | null;
  }): Findings;
  words(parameters: { writer: ModelSize; text: string }): WordChoices | null;
  beliefs(parameters: { writer: ModelSize; scene: Scene }): SceneReading;
  continueAs(parameters: {
    writer: ModelSize;
    sentences: readonly string[];
    character: string;
    seed: number;
  }): Continuations;
}

export interface ConvertingMethods {
  prepare(parameters: { role: 'scorer' | 'generator'; size: ModelSize }): null;
}

export interface HelperMethods {
  read(parameters: Omit<ReadOptions, 'signal'> & { texts: readonly string[] }): Reading[];
}

export interface BookMethods {
  /** Gives the emotions that the scorer is weak on. */
  open(parameters: BookUpdate): { weak: readonly Emotion[] };
  /** Scores more of the book for a moment. */
  advance(parameters: object): null;
  report(parameters: { view: BookView }): BookReport;
  /** A sentence by its number, or the one nearest to a place. */
  sentence(parameters: {
    at: number | { path: string; line: number; column: number };
    emotions: readonly Emotion[];
  }): { index: number; row: BookRow } | null;
  export(parameters: { kind: ExportKind; view: BookView; zoom?: { start: number; end: number } }): Uint8Array;
  /** A Word document as Markdown. */
  wordText(parameters: { bytes: Uint8Array; name: string }): string;
}

export interface TableMethods {
  open(parameters: { bytes: Uint8Array; name: string; sheet?: string }): {
    sheets: readonly string[];
    columns: ColumnDescription[];
  };
  run(parameters: TableRequest): SummaryReport;
  /** The rows of a group, of a period, or of both. */
  list(parameters: { emotion: Emotion; group?: string; period?: string }): Table;
  row(parameters: { row: number }): { line: number; cells: [string, string][] } | null;
  /** From the open table, or from the text of an emotion's file. It installs the result, and gives its file's text. */
  learn(
    parameters:
      | { name: string; column: string; label: string; positive?: string; sheet?: string }
      | { file: string; text: string },
  ): {
    name: string;
    text: string;
    lines: string[];
  };
  /** `record` goes beside the file. */
  export(parameters: { what: 'rows' | 'summary'; kind: SummaryKind }): { bytes: Uint8Array; record?: string };
  /** These two need no table. */
  tree(parameters: WheelChoice): Findings;
  exportFindings(parameters: { kind: SummaryKind; findings: Findings }): { bytes: Uint8Array; record?: string };
}

export interface ApiMethods {
  analyze(parameters: { given: string; options: ScoreOptions }): ScoredSentence[];
  score(parameters: { given: readonly string[]; options: ScoreOptions }): Scored[];
  rewrite(parameters: { given: string; options: WritingOptions }): Versions;
  complete(parameters: { given: string; options: WritingOptions }): Versions;
  provenance(parameters: object): Provenance;
}

export type ParametersOf<Method> = Method extends (parameters: infer P) => unknown ? P : never;
export type ResultOf<Method> = Method extends (parameters: never) => infer R ? R : never;

/** The notifications by which a worker reports on the request with `ticket`: how far it is, and its result so far. */
export const PROGRESS = 'progress';
export const PARTIAL = 'partial';

export interface Envelope {
  readonly ticket: number;
  readonly parameters: unknown;
}
