/** What is counted or averaged over rows. */
import { itemAt } from '../../base';
import type { Sampled } from '../../base/statistics/survey';
import { boundsOf, isBuiltIn, type Emotion } from '../../emotion';
import { isComplaint, isPraise } from './themes/types';
import type { MeasureName, PartName, Placement, SummedRow } from './types';

export type Place = PartName & Pick<Placement, 'groups'>;

/** What is kept of a scored row. */
export interface Observation extends Sampled {
  readonly place: Place;
  /** In the order of the summary's emotions. */
  readonly scores: readonly number[];
  /** The names of themes. */
  readonly complaints?: readonly string[];
  readonly praise?: readonly string[];
}

type Observed = Omit<Observation, 'place'>;

/** A row is negative at this valence or below. */
export const MAX_NEGATIVE = -0.1;
/** An emotion is absent if a smaller share of the rows is high in it. */
const MIN_OCCURRING = 0.02;

/** Arousal, and an emotion that was learned from even examples, centre on a half. The others are seldom far from 0. */
export function highScoreOf(emotion: Emotion): number {
  return isBuiltIn(emotion) && emotion !== 'arousal' ? 0.3 : 0.5;
}

export function observe({ scores, themes }: SummedRow, emotions: readonly Emotion[]): Observed {
  return {
    scores: emotions.map((emotion) => scores?.[emotion] ?? NaN),
    complaints: themes?.filter(isComplaint).map(({ name }) => name),
    praise: themes?.filter(isPraise).map(({ name }) => name),
  };
}

/** A row's value, in 0..1. */
export function valueFor(
  { measure, theme = '', emotion = 'valence' }: MeasureName,
  emotions: readonly Emotion[],
): (row: Observed) => number {
  if (measure === 'complaints' || measure === 'praise') return (row) => Number(row[measure]?.includes(theme) ?? false);
  const [at, { min, max }, high] = [emotions.indexOf(emotion), boundsOf(emotion), highScoreOf(emotion)];
  if (measure === 'negative') return ({ scores }) => Number(itemAt(scores, at) <= MAX_NEGATIVE);
  if (measure === 'high') return ({ scores }) => Number(itemAt(scores, at) >= high);
  return ({ scores }) => (itemAt(scores, at) - min) / (max - min);
}

/** A mean in 0..1 back on its emotion's scale. */
export function onScaleOf(emotion: Emotion, mean: number): number {
  const { min, max } = boundsOf(emotion);
  return min + mean * (max - min);
}

export function absentFrom(rows: readonly Observation[], emotions: readonly Emotion[]): Emotion[] {
  return emotions.filter((emotion) => {
    const isHigh = valueFor({ measure: 'high', emotion }, emotions);
    return emotion !== 'valence' && rows.filter(isHigh).length < MIN_OCCURRING * rows.length;
  });
}
