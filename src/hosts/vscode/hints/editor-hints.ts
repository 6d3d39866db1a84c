import * as vscode from 'vscode';
import { touches, type Span } from '../../../base';
import type { SentenceHint } from '../../../features/hints/types';
import { rangeOf, spanOf } from '../documents/ranges';
import { LatestTask } from '../latest-task';
import type { Services } from '../services';
import { readSettings } from '../settings';
import { hasRoomForLane } from './line-height';
import { marksOf } from './marks';
import type { Painter } from './painter';

/** Scored after what is visible, so that a short scroll finds its hints in place. */
const MARGIN_CHARACTERS = 1500;

/** Keeps one editor's hints current: the sentence at the cursor first, then what is visible, then a margin around it. */
export class EditorHints {
  readonly refresh = new LatestTask((signal) => this.update(signal));
  /** What was last drawn in full, which stays up while a scroll or a click is being answered. */
  private shown?: { key: string; hints: readonly SentenceHint[] };

  constructor(
    private readonly editor: vscode.TextEditor,
    private readonly services: Services,
    private readonly painter: Painter,
  ) {}

  private async update(signal: AbortSignal): Promise<void> {
    const [{ editor }, { document }, { scorer, scope }] = [this, this.editor, this.services];
    const { style, marksTold, emotion, genre } = readSettings(document);
    const isOff = style === 'off' && !marksTold;
    if (isOff || scope.refusalOf(document) || ['paused', 'failed', 'missing'].includes(scorer.state.kind)) {
      this.shown = undefined;
      this.painter.paint(editor, new Map());
      return;
    }
    const key = [document.version, style, marksTold, emotion, genre].join();
    const offset = document.offsetAt(editor.selection.active);
    const atCursor =
      style === 'tint' || style === 'off'
        ? []
        : await scorer.ask(document, 'sentenceAt', { offset, emotion, genre }, { signal });
    const draw = (hints: readonly SentenceHint[]) => {
      this.shown = { key, hints };
      const marks = marksOf({
        tinted: style === 'lane' || style === 'off' ? [] : hints,
        told: marksTold ? hints.flatMap(({ told }) => told) : [],
        banded: (style === 'lane' ? hints : atCursor).flatMap(({ view }) => view ?? []),
        form: style === 'lane' && hasRoomForLane(document) ? 'lane' : 'strip',
        sourceOf: (span) => document.getText(rangeOf(document, span)),
      });
      this.painter.paint(editor, marks);
    };
    if (this.shown?.key === key) draw(this.shown.hints);
    else if (this.painter.marksOn(editor).size === 0) draw(atCursor);

    const visible = editor.visibleRanges.map((range) => spanOf(document, range));
    const wider = visible.map(({ start, end }) => ({
      start: Math.max(0, start - MARGIN_CHARACTERS),
      end: end + MARGIN_CHARACTERS,
    }));
    const ask = (spans: Span[]) =>
      scorer.ask(document, 'sentencesIn', { spans, emotion, genre, views: style === 'lane' }, { signal });
    const hints = await ask(visible);
    // A lane costs a few decoration types a word, so it is drawn only where it is seen.
    if (style === 'lane') {
      draw(hints);
      return;
    }
    const margins =
      this.shown?.key === key ? this.shown.hints.filter((hint) => !visible.some((span) => touches(span, hint))) : [];
    draw([...hints, ...margins].sort((a, b) => a.start - b.start));
    const all = await ask([...visible, ...wider]);
    draw(all.toSorted((a, b) => a.start - b.start));
  }
}
