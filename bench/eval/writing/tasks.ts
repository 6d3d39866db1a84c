import { itemAt } from '../../../src/base/lists';
import type { TextFormat } from '../../../src/documents/kinds';
import { DEFAULT_EMOTIONS, type Emotion } from '../../../src/emotion/emotions';
import { excerptOf } from '../../../src/features/rewrite/excerpt';
import type { Direction } from '../../../src/features/rewrite/types';
import { openings, plainSentences } from '../../data/rewrites';
import { shareOf, type Evaluation } from '../evaluation';
import type { Judges } from './judges';
import type { Trials } from './trials';

export interface WritingEvaluation extends Pick<Evaluation, 'data' | 'split' | 'share'> {
  readonly trials: Trials;
  readonly judges: Judges;
}

/** One request to the product. An opening has no fact. */
export interface Task extends Direction {
  readonly kind: string;
  readonly text: string;
  readonly format: TextFormat;
  readonly before?: string;
  readonly fact?: string;
}

export function proseOf(source: string, format: TextFormat): string {
  return excerptOf(source, format).text;
}

/**
 * The plain sentences, toward more of an emotion. DistilBERT puts nearly every sentence at one end of its scale, so
 * valence is asked toward the other end: that is the harder way, and the only one in which its score can move.
 */
export async function sentenceTasks({ split, share, judges }: WritingEvaluation, emotion: Emotion): Promise<Task[]> {
  const rows = shareOf(plainSentences(split), share);
  const scores = await judges.scores(rows.map(({ text }) => ({ text: proseOf(text, 'markdown'), emotion })));
  return rows.map((row, index) => {
    const tail = emotion === 'valence' && itemAt(scores, index) > 0.5 ? 'lower' : 'upper';
    return { ...row, format: 'markdown', emotion, tail };
  });
}

/** Every plain sentence once, with the default emotions in turn. */
export async function mixedTasks(evaluation: WritingEvaluation): Promise<Task[]> {
  const sets: Task[][] = [];
  for (const emotion of DEFAULT_EMOTIONS) sets.push(await sentenceTasks(evaluation, emotion));
  return itemAt(sets, 0).map((_, index) => itemAt(itemAt(sets, index % sets.length), index));
}

export function openingTasks({ split, share }: WritingEvaluation, lean: string, tail: Task['tail']): Task[] {
  const rows = openings(split).filter((row) => row.lean === lean);
  return shareOf(rows, share).map(({ text }) => ({ kind: lean, text, format: 'markdown', emotion: 'valence', tail }));
}

/** Every third, which keeps the mix of emotions and tails. */
export function thirdOf(tasks: readonly Task[]): Task[] {
  return tasks.filter((_, index) => index % 3 === 0);
}

/** Every neutral opening once, toward each tail in turn. */
export function mixedOpenings(evaluation: WritingEvaluation): Task[] {
  return openingTasks(evaluation, 'neutral', 'upper').map((task, at) => ({
    ...task,
    tail: at % 2 ? 'lower' : 'upper',
  }));
}
