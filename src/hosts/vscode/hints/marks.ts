import type { Span } from '../../../base';
import type { SentenceBand, SentenceHint } from '../../../features/hints/types';
import { bandShapes, type BandForm } from './band-shapes';

/** Solid and dashed lines tell the tails apart without colour. */
export const TINTS = {
  high: { colour: 'high', line: 'solid' },
  'very high': { colour: 'veryHigh', line: 'solid' },
  low: { colour: 'low', line: 'dashed' },
  'very low': { colour: 'veryLow', line: 'dashed' },
} as const;

/** The key of the mark on words that name a feeling. */
export const TOLD = 'told';

/** What to draw where. A key is the name of a tint, `TOLD`, or the CSS of a band's shape. */
export type Marks = Map<string, Span[]>;

export function isShape(key: string): boolean {
  return key !== TOLD && !(key in TINTS);
}

export interface Drawing {
  readonly tinted: readonly SentenceHint[];
  readonly banded: readonly SentenceBand[];
  readonly told: readonly Span[];
  readonly form: BandForm;
  readonly sourceOf: (span: Span) => string;
}

const LINE_WITHOUT_MARGINS = /\S(?:.*\S)?/g;

export function marksOf({ tinted, banded, told, form, sourceOf }: Drawing): Marks {
  const marks: Marks = new Map();
  const add = (key: string, span: Span) => marks.get(key)?.push(span) ?? marks.set(key, [span]);
  // Line by line, so that a mark on hard-wrapped text stops with its words.
  const addLines = (key: string, span: Span) => {
    for (const { 0: line, index } of sourceOf(span).matchAll(LINE_WITHOUT_MARGINS))
      add(key, { start: span.start + index, end: span.start + index + line.length });
  };
  for (const span of told) addLines(TOLD, span);
  for (const { start, end, salience, finished } of tinted) {
    if (salience === 0 || !finished || banded.some((view) => view.start === start)) continue;
    const tint: keyof typeof TINTS = `${Math.abs(salience) > 1 ? 'very ' : ''}${salience > 0 ? 'high' : 'low'}`;
    addLines(tint, { start, end });
  }
  for (const { words, trajectory } of banded) {
    const shapes = bandShapes(trajectory, form);
    words.forEach(({ start, end }, index) => {
      const gap = sourceOf({ start: end, end: Math.max(end, words[index + 1]?.start ?? end) });
      for (const key of shapes[index] ?? []) add(key, { start, end: end + gap.search(/[\r\n]|$/) });
    });
  }
  return marks;
}
