import { combinedScores } from '../analysis/combined-scores';
import type { Reader, ReadOptions } from '../core/language-models';
import type { ColumnLanguage } from '../core/rows';
import type { TextFormat } from '../core/sentence';
import { answerOf } from '../tables/answers';
import type { ScoredRow } from '../tables/tally';
import { readInOrder } from './read-in-order';

export interface RowOptions<Row> extends ReadOptions {
  readonly textOf: (row: Row) => string;
  readonly language: ColumnLanguage;
  readonly format?: TextFormat;
}

/** Every row once, in order, a chunk at a time. */
export async function* scoreRows<Row>(
  reader: Pick<Reader, 'read'>,
  rows: AsyncIterable<Row> | Iterable<Row>,
  { textOf, language, format, ...options }: RowOptions<Row>,
): AsyncGenerator<(Omit<ScoredRow, 'row'> & { row: Row })[]> {
  async function* answers() {
    for await (const row of rows) yield { row, text: textOf(row), ...answerOf(textOf(row), language, format) };
  }
  for await (const chunk of readInOrder(reader, answers(), ({ sentences }) => sentences, options))
    yield chunk.map(({ item, read }) => ({
      ...item,
      sentences: read,
      scores: item.skipped ? null : combinedScores(read, options.emotions),
    }));
}
