import { highest } from '../../base';
import { rounded, type Emotion } from '../../emotion';
import type { EmotionSummary, SummedRow, TellingSentence } from './types';

export type Telling = Pick<EmotionSummary, 'highest' | 'lowest'>;

const MAX_TELLING = 3;

export function tellingOf({ row: { row, line }, sentences }: SummedRow, emotion: Emotion): Telling {
  const all = sentences.map(({ text, reading }) => ({
    row,
    line,
    text,
    score: rounded(reading[emotion]?.score ?? NaN),
  }));
  return {
    highest: highest(all, 1, ({ score }) => score),
    lowest: emotion === 'valence' ? highest(all, 1, ({ score }) => -score) : [],
  };
}

/** The sentences that go furthest, each text once. Of equals, the earlier row's comes first. */
export function mostTelling(lists: readonly Telling[]): Telling {
  const furthest = (end: keyof Telling, sign: number) => {
    const kept: TellingSentence[] = [];
    for (const each of lists.flatMap((list) => list[end]).sort((a, b) => sign * (b.score - a.score) || a.row - b.row))
      if (kept.length < MAX_TELLING && !kept.some(({ text }) => text === each.text)) kept.push(each);
    return kept;
  };
  return { highest: furthest('highest', 1), lowest: furthest('lowest', -1) };
}
