import type { Span } from '../../core/span';
import type { SentenceView } from '../../protocol/webview';
import type { SentenceHint } from '../../protocol/workers';
import { bandShapes, type BandForm } from './band-shapes';

/** Solid and dashed lines tell the tails apart without colour. */
export const TINTS = {
  high: { colour: 'high', line: 'solid' },
  'very high': { colour: 'veryHigh', line: 'solid' },
  low: { colour: 'low', line: 'dashed' },
  'very low': { colour: 'veryLow', line: 'dashed' },
} as const;

/** What to draw where. A key is the name of a tint, or the CSS of a band's shape. */
export type Marks = Map<string, Span[]>;

export interface Drawing {
  readonly tinted: readonly SentenceHint[];
  readonly banded: readonly SentenceView[];
  readonly form: BandForm;
  /** The end of the line that an offset is on. */
  readonly lineEnd: (offset: number) => number;
}

export function marksOf({ tinted, banded, form, lineEnd }: Drawing): Marks {
  const marks: Marks = new Map();
  const add = (key: string, span: Span) => marks.get(key)?.push(span) ?? marks.set(key, [span]);
  for (const { start, end, salience, finished } of tinted) {
    if (salience === 0 || !finished || banded.some((view) => view.start === start)) continue;
    const tint: keyof typeof TINTS = `${Math.abs(salience) > 1 ? 'very ' : ''}${salience > 0 ? 'high' : 'low'}`;
    // Line by line, so that the tint of a hard-wrapped sentence stops with its words.
    for (let from = start; from < end; from = lineEnd(from) + 1)
      if (lineEnd(from) > from) add(tint, { start: from, end: Math.min(end, lineEnd(from)) });
  }
  for (const { words, trajectory } of banded) {
    const shapes = bandShapes(trajectory, form);
    words.forEach(({ start, end }, index) => {
      const reach = Math.min(words[index + 1]?.start ?? end, lineEnd(start));
      for (const key of shapes[index] ?? []) add(key, { start, end: Math.max(end, reach) });
    });
  }
  return marks;
}
