import { InputError } from '../../base/errors';
import { measureFor } from '../../base/statistics/agreement';
import { bootstrap, type Estimate } from '../../base/statistics/bootstrap';
import { titleOf, type Emotion } from '../../emotion/emotions';

/** A row that the analyst has coded, and the model has scored. */
export interface Coded {
  readonly code: number;
  readonly score: number;
  readonly length: number;
}

export interface Agreement extends Estimate {
  readonly emotion: Emotion;
  readonly measure: 'spearman' | 'auc';
  readonly rows: number;
  /** The same measure for the text's length in place of its score. */
  readonly baseline: Estimate;
}

const MIN_CODED = 20;

export function agreementOf(emotion: Emotion, rows: readonly Coded[]): Agreement {
  if (rows.length < MIN_CODED)
    throw new InputError(
      `${titleOf(emotion)} is coded in ${String(rows.length)} rows that can be scored. Code at least ${String(MIN_CODED)}.`,
    );
  const codes = new Set(rows.map(({ code }) => code));
  if (codes.size === 1)
    throw new InputError(
      `Every row has the same code for ${emotion}, so there is nothing to agree with. Draw a larger sample.`,
    );
  const { measure, of: agreement } = measureFor([...codes]);
  const of = (key: 'score' | 'length') =>
    bootstrap(rows, (drawn) => agreement(drawn.map((row) => ({ score: row[key], code: row.code }))));
  return { emotion, measure, rows: rows.length, ...of('score'), baseline: of('length') };
}
