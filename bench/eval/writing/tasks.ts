import type { Direction } from '../../../src/features/rewrite/types';
import { openings } from '../../data/rewrites';
import { shareOf, type Evaluation } from '../evaluation';
import type { Judges } from './judges';
import type { Trials } from './trials';

export interface WritingEvaluation extends Pick<Evaluation, 'data' | 'split' | 'share'> {
  readonly trials: Trials;
  readonly judges: Judges;
}

/** An opening to complete. */
export interface Task extends Direction {
  readonly text: string;
}

export function openingTasks({ split, share }: WritingEvaluation, lean: string, tail: Task['tail']): Task[] {
  const rows = openings(split).filter((row) => row.lean === lean);
  return shareOf(rows, share).map(({ text }) => ({ text, emotion: 'valence', tail }));
}
