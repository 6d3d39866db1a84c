import { lastOf, type Sentence, type Span } from '../../base';
import type { ProseDocument } from '../../documents/prose/prose-document';
import { feelingsNamedIn } from '../../emotion';
import { gapAt } from './gap';
import type { Frame, PassagePlace } from './types';

const CONTEXT_CHARACTERS = 400;
const FRAME_CHARACTERS = 1500;

/** The sentence at a cursor, or the sentences that a selection overlaps, as one. */
export function passageAt(prose: ProseDocument, span: Span): PassagePlace | null {
  const sentences = prose.selectedBy(span);
  const [first] = sentences;
  if (!first) return null;
  const place = placeOf(prose, first, lastOf(sentences));
  const source = prose.source.slice(first.start, Math.max(first.end, span.end));
  const gap = span.start === span.end ? gapAt(source, first, span.start - first.start) : undefined;
  const [named] = sentences.flatMap(({ text }) => feelingsNamedIn(text));
  return {
    ...place,
    named: named?.emotion,
    gap: gap ?? (lastOf(sentences).finished ? undefined : place.end - place.start),
  };
}

/** From one sentence to another, with the prose of the same scene on either side. */
export function placeOf(prose: ProseDocument, first: Sentence, last: Sentence): PassagePlace {
  const textIn = (start: number, end: number, scene: number) =>
    prose
      .sentencesIn({ start: Math.max(0, start), end })
      .filter((each) => each.scene === scene && each.kind === 'prose' && !each.skipped)
      .filter((each) => each.end <= first.start || each.start >= last.end)
      .filter((each) => each.end > start && each.start < end)
      .map(({ text }) => text)
      .join(' ');
  return {
    start: first.start,
    end: last.end,
    context: prose.inContext(first).context,
    frame: frameOf(prose.source, { start: first.start, end: last.end }),
    before: textIn(first.start - CONTEXT_CHARACTERS, first.start, first.scene).slice(-2 * CONTEXT_CHARACTERS),
    after: textIn(last.end, last.end + CONTEXT_CHARACTERS, last.scene).slice(0, CONTEXT_CHARACTERS),
  };
}

/** Out to the blank lines on either side. */
function frameOf(source: string, { start, end }: Span): Frame {
  const paragraphsIn = (from: number, to: number) => source.slice(Math.max(0, from), to).split(/\n\s*\n/);
  return {
    before: paragraphsIn(start - FRAME_CHARACTERS, start).at(-1) ?? '',
    after: paragraphsIn(end, end + FRAME_CHARACTERS)[0] ?? '',
  };
}
