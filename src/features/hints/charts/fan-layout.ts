import { heightOf, medianOf, type Step, type Trajectory } from '../../../emotion';
import { FONT_SIZE } from '../../../presentation/charts/palette';
import { SCORE_AXIS_MARGIN } from '../../../presentation/charts/score-axis';
import { wordLabel } from './word-label';

/** In pixels. They do not depend on the words, so the plot holds still while someone types. */
export const FAN_MARGIN = { ...SCORE_AXIS_MARGIN, right: 50, bottom: 52 } as const;

/** More steps than this are thinned, which bounds the size of the SVG. */
const MAX_COLUMNS = 120;
/** The least share of the sentence's width that its closing or fading end takes. */
const END_SHARE = 0.07;
const SLANT_DEGREES = 38;
/** In pixels. */
const SLANTED = { spacing: FONT_SIZE * 1.65, width: 62 } as const;
const LEVEL = { gap: 5, width: 100 } as const;

/** A step that is drawn. `x` is its index in the trajectory. */
export interface Column extends Step {
  readonly x: number;
}

export interface FanLayout {
  readonly columns: readonly Column[];
  /** The ends of the x axis. The fan closes or fades out at `to`. */
  readonly from: number;
  readonly to: number;
  /** The words that there is room for, by step. */
  readonly labels: ReadonlyMap<number, string>;
  /** In degrees. */
  readonly slant: number;
}

function columnsOf(steps: readonly Step[], marked: number | undefined): Column[] {
  const stride = Math.ceil(steps.length / MAX_COLUMNS);
  return steps.flatMap((step, x) => (x % stride === 0 || x === marked || x === steps.length - 1 ? { ...step, x } : []));
}

/** Every word, lying level, or undefined if they do not all fit. */
function levelLabels(columns: readonly Column[], stepWidth: number): Map<number, string> | undefined {
  const labels = new Map<number, string>();
  let edge = -Infinity;
  for (const { x, word } of columns) {
    const { text, width } = wordLabel(word, LEVEL.width);
    if (x * stepWidth - width / 2 < edge + LEVEL.gap) return undefined;
    edge = x * stepWidth + width / 2;
    labels.set(x, text);
  }
  return labels;
}

/** As many words as fit on a slant: the marked one first, then those that moved the median most. */
function slantedLabels(
  { emotion, steps }: Trajectory,
  columns: readonly Column[],
  stepWidth: number,
  marked: number | undefined,
): Map<number, string> {
  const middle = ({ quantiles }: Step) => heightOf(emotion, medianOf(quantiles));
  const ranked = columns
    .map((column) => {
      const move = Math.abs(middle(column) - middle(steps[column.x - 1] ?? column));
      return { ...column, rank: column.x === marked ? Number.MAX_VALUE : move };
    })
    .sort((a, b) => b.rank - a.rank);
  const labels = new Map<number, string>();
  for (const { x, word } of ranked) {
    const hasRoom = [...labels.keys()].every((other) => Math.abs(other - x) * stepWidth >= SLANTED.spacing);
    if (hasRoom) labels.set(x, wordLabel(word, SLANTED.width).text);
  }
  return labels;
}

/** Which steps and words a fan chart `width` pixels wide has room for. */
export function layOutFan(trajectory: Trajectory, width: number, marked?: number): FanLayout {
  const count = trajectory.steps.length;
  const columns = columnsOf(trajectory.steps, marked);
  const from = -0.5;
  const to = Math.max(0, count - 1) + Math.max(1, count * END_SHARE);
  const stepWidth = Math.max(1, width - FAN_MARGIN.left - FAN_MARGIN.right) / (to - from);
  const level = levelLabels(columns, stepWidth);
  if (level) return { columns, from, to, labels: level, slant: 0 };
  return { columns, from, to, labels: slantedLabels(trajectory, columns, stepWidth, marked), slant: SLANT_DEGREES };
}
