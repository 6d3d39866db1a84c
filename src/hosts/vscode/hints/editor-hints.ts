import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { sumOf, touches, type Span, type TextEdit } from '../../../base';
import type { Emotion } from '../../../emotion';
import type { SentenceBand, SentenceHint } from '../../../features/hints/types';
import { rangeOf, spanOf } from '../documents/ranges';
import { LatestTask } from '../latest-task';
import type { Services } from '../services';
import { readSettings } from '../settings';
import { hasRoomForLane } from './line-height';
import { isShape, marksOf } from './marks';
import type { Painter } from './painter';

/** Scored after what is visible, so that a short scroll finds its hints in place. */
const MARGIN_CHARACTERS = 1500;
/** Text that is only scrolled past is not worth scoring. */
const SCROLL_DELAY_MS = 40;
/** While one sentence is typed, the tints around it wait for a pause this long. */
const TYPING_PAUSE_MS = 250;
/** A larger edit is a paste or a cut. */
const MAX_TYPED_CHARACTERS = 100;

/** Keeps one editor's hints current: the sentence at the cursor first, then what is visible, then a margin around it. */
export class EditorHints {
  private readonly task = new LatestTask((signal) => this.update(signal));
  private version: number;
  /** Where it is, or is about to be. */
  private cursor = 0;
  private isTyping = false;
  /** Kept from key to key, since the check of a document's size takes longer the longer it is. */
  private settings?: ReturnType<typeof readSettings>;
  private bandRequests = 0;
  /** Of the sentence that had the band when the tints were last scored. */
  private bandStart?: number;
  /** What was last drawn in full, which stays up while a scroll or a click is being answered. */
  private shown?: { key: string; hints: readonly SentenceHint[] };

  constructor(
    private readonly editor: vscode.TextEditor,
    private readonly services: Services,
    private readonly painter: Painter,
  ) {
    this.version = editor.document.version;
  }

  refresh(delayMs = 0): void {
    [this.cursor, this.isTyping, this.settings] = [this.reportedCursor(), false, undefined];
    this.task.start(delayMs);
  }

  /** The editor reports the cursor only after the edit, so this asks for the band where the edit will have put it. */
  followEdits(edits: readonly TextEdit[]): void {
    // Becoming dirty or saved counts as a change too.
    if (this.version === this.editor.document.version) return;
    this.version = this.editor.document.version;
    this.painter.follow(this.editor, edits);
    // A change of line ends lists no edit, and after a reload or a paste only the editor knows where the cursor is.
    const size = sumOf(edits, ({ start, end, text }) => end - start + text.length);
    if (edits.length === 0 || size > MAX_TYPED_CHARACTERS) {
      this.refresh();
      return;
    }
    this.cursor = edits.reduce(cursorAfter, this.cursor);
    this.isTyping = true;
    this.task.startNow();
  }

  followCursor(): void {
    if (this.reportedCursor() !== this.cursor) this.refresh();
  }

  /** A run that has no band yet has not looked at what is visible. */
  followScroll(): void {
    if (this.bandRequests === 0) this.refresh(SCROLL_DELAY_MS);
  }

  idle(): Promise<void> {
    return this.task.idle();
  }

  dispose(): void {
    this.task.dispose();
  }

  private reportedCursor(): number {
    return this.editor.document.offsetAt(this.editor.selection.active);
  }

  private settingsIfHinted() {
    const [{ document }, { scorer, scope }] = [this.editor, this.services];
    if (['paused', 'failed', 'missing'].includes(scorer.state.kind) || scope.refusalOf(document)) return undefined;
    const settings = readSettings(document);
    return settings.style === 'off' && !settings.marksTold ? undefined : settings;
  }

  private async update(signal: AbortSignal): Promise<void> {
    const [{ editor, painter }, { document }, { scorer }] = [this, this.editor, this.services];
    this.settings ??= this.settingsIfHinted();
    if (!this.settings) {
      this.shown = undefined;
      painter.paint(editor, new Map());
      return;
    }
    const { style, marksTold, emotion, genre } = this.settings;
    const key = [document.version, style, marksTold, emotion, genre].join();
    const atCursor = style === 'tint' || style === 'off' ? [] : await this.bandAtCursor(emotion, signal);
    /** Without hints it draws the band alone, and leaves the other marks where the editor has moved them. */
    const draw = (hints?: readonly SentenceHint[]) => {
      if (hints) this.shown = { key, hints };
      const marks = marksOf({
        tinted: style === 'lane' || style === 'off' ? [] : (hints ?? []),
        told: marksTold && hints ? hints.flatMap(({ told }) => told) : [],
        banded: style === 'lane' && hints ? hints.flatMap(({ view }) => view ?? []) : atCursor,
        form: style === 'lane' && hasRoomForLane(document) ? 'lane' : 'strip',
        sourceOf: (span) => document.getText(rangeOf(document, span)),
      });
      if (!hints) for (const [name, spans] of painter.marksOn(editor)) if (!isShape(name)) marks.set(name, spans);
      painter.paint(editor, marks);
    };
    if (this.shown?.key === key) draw(this.shown.hints);
    else if (style === 'quiet' || painter.marksOn(editor).size === 0) draw();

    const isSameSentence = atCursor.length > 0 && atCursor[0]?.start === this.bandStart;
    if (style === 'quiet' && this.isTyping && isSameSentence) await setTimeout(TYPING_PAUSE_MS, undefined, { signal });

    const visible = editor.visibleRanges.map((range) => spanOf(document, range));
    const wider = visible.map(({ start, end }) => ({
      start: Math.max(0, start - MARGIN_CHARACTERS),
      end: end + MARGIN_CHARACTERS,
    }));
    const ask = (spans: Span[]) =>
      scorer.ask(document, 'sentencesIn', { spans, emotion, genre, views: style === 'lane' }, { signal });
    const hints = await ask(visible);
    this.bandStart = atCursor[0]?.start;
    // A lane costs a few decoration types a word, so it is drawn only where it is seen.
    if (style === 'lane') draw(hints);
    else {
      const margins =
        this.shown?.key === key ? this.shown.hints.filter((hint) => !visible.some((span) => touches(span, hint))) : [];
      draw([...hints, ...margins].sort((a, b) => a.start - b.start));
      const all = await ask([...visible, ...wider]);
      draw(all.toSorted((a, b) => a.start - b.start));
    }
    // An edit that was not typed may have left the cursor in its place, and then the editor reports nothing.
    this.followCursor();
  }

  private async bandAtCursor(emotion: Emotion, signal: AbortSignal): Promise<SentenceBand[]> {
    const { document } = this.editor;
    this.bandRequests++;
    try {
      return await this.services.scorer.ask(document, 'bandAt', { offset: this.cursor, emotion }, { signal });
    } finally {
      this.bandRequests--;
    }
  }
}

function cursorAfter(cursor: number, { start, end, text }: TextEdit): number {
  return cursor < start ? cursor : Math.max(cursor, end) + text.length - (end - start);
}
