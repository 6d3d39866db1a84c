import { boundsOf, heightOf, quantileAt, type Emotion, type Quantiles, type Trajectory } from '../../../emotion';

/** Both lie under the text. A strip fits between ordinary lines; a lane is a fan chart, and needs tall ones. */
export type BandForm = 'strip' | 'lane';

/** The strip's rows from the top, one pixel each. */
const ROW_LEVELS = [0.95, 0.75, 0.5, 0.25, 0.05];
/** Percent of full colour at scores of 0, ±0.2, ±0.4 and beyond. Few shades keep the decoration types few. */
const SHADES = [0, 45, 75, 100];
const SCORE_PER_SHADE = 0.2;
/** The median in fiction, drawn as neutral. Every other emotion rests near zero. */
const USUAL_AROUSAL = 0.4;
/** A lane's heights are rounded to so many steps, so that words share shapes. It is about as many pixels high. */
const STEPS = 18;

/** Below the descenders, and five pixels above the next line's letters. */
const UNDER_TEXT = 'top: min(50% + 0.55em, 150% - 0.53em - 5px); pointer-events: none';
/** Rows from here lie in the next line, and are raised over its selection. Those above stay under any squiggle. */
const FIRST_RAISED_ROW = 3;
const colour = (id: string) => `var(--vscode-undertone-${id})`;

/** Each word's part of the band, as CSS for `backgroundColor`. A finished sentence's band closes on its score. */
export function bandShapes({ emotion, steps, score, finished }: Trajectory, form: BandForm): string[][] {
  return steps.map(({ quantiles }, index) => {
    const now = finished && index === steps.length - 1 ? quantiles.map(() => score) : quantiles;
    return form === 'strip'
      ? stripRows(emotion, now)
      : laneShapes(emotion, steps[index - 1]?.quantiles ?? quantiles, now);
  });
}

function stripRows(emotion: Emotion, quantiles: Quantiles): string[] {
  return ROW_LEVELS.map((level, row) => {
    const value = quantileAt(quantiles, level);
    const score = emotion === 'arousal' ? Math.max(0, value - USUAL_AROUSAL) : value;
    const shade = SHADES[Math.round(Math.abs(score) / SCORE_PER_SHADE)] ?? 100;
    const hue = colour(score < 0 && shade > 0 ? 'bandLow' : 'bandHigh');
    const fill = `color-mix(in srgb, ${hue} ${shade}%, ${colour('band')})`;
    const place = `margin-top: ${row}px; ${UNDER_TEXT}${row < FIRST_RAISED_ROW ? '' : '; z-index: 1'}`;
    // The editor rounds each word's box, and the padding closes the gaps that this leaves.
    return `${fill}; height: 1px !important; padding-right: 1px; ${place}`;
  });
}

function laneShapes(emotion: Emotion, left: Quantiles, right: Quantiles): string[] {
  const y = (score: number, pixels: number) =>
    `calc((100% - 1px) * ${(1 - Math.round(heightOf(emotion, score) * STEPS) / STEPS).toFixed(3)} + ${pixels}px)`;
  const shape = (fill: string, low: number, high: number, from = left, to = right) => {
    const top = `0 ${y(quantileAt(from, high), 0)}, 100% ${y(quantileAt(to, high), 0)}`;
    const bottom = `100% ${y(quantileAt(to, low), 1)}, 0 ${y(quantileAt(from, low), 1)}`;
    return `${fill}; clip-path: polygon(${top}, ${bottom}); height: calc(100% - 1.2em) !important; z-index: 1; ${UNDER_TEXT}`;
  };
  const sides = `${colour('bandHigh')} 50%, ${colour(boundsOf(emotion).min < 0 ? 'bandLow' : 'bandHigh')} 50%`;
  const fan = `transparent; background-image: linear-gradient(${sides}); opacity: 0.4`;
  const zero = left.map(() => 0);
  return [
    shape(fan, 0.05, 0.95),
    shape(fan, 0.25, 0.75),
    shape(colour('median'), 0.5, 0.5),
    shape(colour('zeroLine'), 0.5, 0.5, zero, zero),
  ];
}
