import { sum, wordsOf } from '../../base';
import type { TextFormat } from '../../documents/kinds';
import { answerOf } from '../../documents/table/answers';
import type { ColumnLanguage } from '../../documents/table/rows';
import {
  rounded,
  withContext,
  type Emotion,
  type Reading,
  type ReadOptions,
  type Scorer,
  type Scores,
} from '../../emotion';
import { readInOrder } from '../../emotion/read-in-order';
import type { ScoredRow } from './types';

export interface RowOptions<Row> extends ReadOptions {
  readonly textOf: (row: Row) => string;
  readonly language: ColumnLanguage;
  readonly format?: TextFormat;
}

/** Every row once, in order, a chunk at a time. */
export async function* scoreRows<Row>(
  scorer: Scorer,
  rows: AsyncIterable<Row> | Iterable<Row>,
  { textOf, language, format, ...options }: RowOptions<Row>,
): AsyncGenerator<(Omit<ScoredRow, 'row'> & { row: Row })[]> {
  async function* answers() {
    for await (const row of rows) yield { row, text: textOf(row), ...answerOf(textOf(row), language, format) };
  }
  for await (const chunk of readInOrder(scorer, answers(), ({ sentences }) => [...withContext(sentences)], options))
    yield chunk.map(({ item, read }) => ({
      ...item,
      sentences: read,
      scores: item.skipped ? null : combinedScores(read, options.emotions),
    }));
}

/** The scores of a text of several sentences: their mean, weighted by their lengths in words and marks. */
function combinedScores(
  sentences: readonly { text: string; reading: Reading }[],
  emotions: readonly Emotion[],
): Scores {
  const weights = sentences.map(({ text }) => wordsOf(text).length);
  const total = sum(weights);
  const meanOf = (emotion: Emotion) =>
    sum(sentences.map(({ reading }, index) => (reading[emotion]?.score ?? NaN) * ((weights[index] ?? 0) / total)));
  return Object.fromEntries(emotions.map((emotion) => [emotion, rounded(meanOf(emotion))]));
}
