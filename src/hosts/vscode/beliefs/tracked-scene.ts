import * as vscode from 'vscode';
import { itemAt, lastOf, type Span, type TextEdit } from '../../../base';
import type { FoundScene, Suggestions, Surroundings } from '../../../features/beliefs/types';
import { editsOf } from '../documents/ranges';
import type { ScorerClient } from '../models/scorer-client';

/** A scene as it was found, and where its sentences have got to while the user goes on editing. */
export class TrackedScene implements vscode.Disposable {
  readonly sentences: readonly string[];
  readonly suggestions: Suggestions;
  readonly surroundings: Surroundings;
  isEdited = false;
  private starts: number[];
  private end: number;
  private readonly edited = new vscode.EventEmitter<void>();
  /** Of any edit to its document. */
  readonly onDidEdit = this.edited.event;
  private readonly listener: vscode.Disposable;

  static async at(scorer: ScorerClient, document: vscode.TextDocument, span: Span): Promise<TrackedScene> {
    return new TrackedScene(document.uri, await scorer.ask(document, 'sceneAt', { span }));
  }

  private constructor(
    public uri: vscode.Uri,
    { sentences, suggestions, surroundings }: FoundScene,
  ) {
    this.sentences = sentences.map(({ text }) => text);
    this.suggestions = suggestions;
    this.surroundings = surroundings;
    this.starts = sentences.map(({ start }) => start);
    this.end = lastOf(sentences).end;
    this.listener = vscode.workspace.onDidChangeTextDocument((event) => {
      if (event.document.uri.toString() === this.uri.toString()) for (const edit of editsOf(event)) this.follow(edit);
    });
  }

  get span(): Span {
    return { start: this.startOf(0), end: this.end };
  }

  startOf(sentence: number): number {
    return itemAt(this.starts, sentence);
  }

  dispose(): void {
    this.listener.dispose();
    this.edited.dispose();
  }

  /** What is typed at its very end belongs to it. */
  private follow({ start, end, text }: TextEdit): void {
    const isInside = end > this.span.start && start <= this.end;
    const moved = (offset: number, inside: number) =>
      offset >= end ? offset + text.length - (end - start) : offset < start ? offset : inside;
    this.starts = this.starts.map((offset) => moved(offset, start));
    this.end = moved(this.end, start + text.length);
    this.isEdited ||= isInside;
    this.edited.fire();
  }
}
