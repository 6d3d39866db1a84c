import { medianOf, quantileAt, type Quantiles } from '../../../emotion/quantiles';
import { heightOf } from '../../../emotion/scale';
import type { Trajectory } from '../../../emotion/trajectory';

/** A ribbon lies behind the text. A lane lies under it, and needs tall lines. */
export type BandForm = 'ribbon' | 'lane';

/** Heights are rounded to so many steps, so that words share shapes. A line is about as many pixels high. */
const STEPS = 18;
const OUTER = [0.05, 0.95] as const;
const INNER = [0.25, 0.75] as const;

/**
 * For each word, the CSS of the shapes that carry the band from the word before to this one. It follows a decoration's
 * `backgroundColor`. A finished sentence's last shape closes on its score; an unfinished one's stays open.
 */
export function bandShapes({ emotion, steps, score, finished }: Trajectory, form: BandForm): string[][] {
  const columns = steps.map(({ quantiles }, index): Quantiles =>
    finished && index === steps.length - 1 ? quantiles.map(() => score) : quantiles,
  );
  const stepOf = (value: number) => Math.round(heightOf(emotion, value) * STEPS);
  return columns.map((right, index) => {
    const left = columns[index - 1] ?? steps[0]?.quantiles ?? right;
    const between = (colour: string, low: (quantiles: Quantiles) => number, high = low) =>
      shape(form, colour, [stepOf(low(left)), stepOf(high(left))], [stepOf(low(right)), stepOf(high(right))]);
    const band = ([low, high]: readonly [number, number]) =>
      between(
        'band',
        (quantiles) => quantileAt(quantiles, low),
        (quantiles) => quantileAt(quantiles, high),
      );
    // Behind the text a median would read as a strikethrough.
    return form === 'lane' ? [band(OUTER), band(INNER), between('median', medianOf)] : [band(OUTER), band(INNER)];
  });
}

type Edge = readonly [low: number, high: number];

function shape(form: BandForm, colour: string, left: Edge, right: Edge): string {
  const span = form === 'lane' ? '(100% - 1.25em - 1.5px)' : '(100% - 1.5px)';
  const y = (step: number, pixels: number) => `calc(${span} * ${(1 - step / STEPS).toFixed(3)} + ${String(pixels)}px)`;
  const polygon = `0 ${y(left[1], 0)}, 100% ${y(right[1], 0)}, 100% ${y(right[0], 1.5)}, 0 ${y(left[0], 1.5)}`;
  const lowered = form === 'lane' ? '; transform: translateY(calc(50% + 0.6em))' : '';
  return `var(--vscode-undertone-${colour}); clip-path: polygon(${polygon})${lowered}; pointer-events: none`;
}
