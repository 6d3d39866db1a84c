import type { Span } from '../../../base';
import { element } from '../dom';

/** A text with some stretches marked. Its paragraphs stay apart, and its hard wraps give way to the view's own. */
export function markedText(text: string, spans: readonly Span[], tag: 'ins' | 'del'): (Node | string)[] {
  const unwrapped = (start: number, end?: number) =>
    text.slice(start, end).replace(/\s+/g, (space) => (/\n\s*\n/.test(space) ? '\n\n' : ' '));
  const marked = spans.filter(({ start, end }) => start < end);
  return [
    ...marked.flatMap(({ start, end }, index) => [
      unwrapped(marked[index - 1]?.end ?? 0, start),
      element(tag, {}, unwrapped(start, end)),
    ]),
    unwrapped(marked.at(-1)?.end ?? 0),
  ];
}
