import { titleOf, type Emotion } from '../core/emotions';
import { InputError } from '../core/errors';
import type { Estimate } from '../core/summary';
import { bootstrap } from '../statistics/bootstrap';
import { areaUnderCurve } from '../statistics/classification';
import { spearman } from '../statistics/correlation';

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

const FEWEST_CODED = 20;
const WORDS = new Map(
  Object.entries({ yes: 1, y: 1, true: 1, no: 0, n: 0, false: 0, positive: 1, neutral: 0, negative: -1 }),
);

/** Undefined for a blank, and NaN for what is no code. */
export function codeOf(typed: string): number | undefined {
  const text = typed.trim().toLowerCase().replace('−', '-').replace(',', '.');
  return text === '' ? undefined : (WORDS.get(text) ?? (/^[+-]?\d*\.?\d+$/.test(text) ? Number(text) : NaN));
}

/** Codes of two values get the area under the curve, and a scale gets a rank correlation. */
export function measureFor(codes: readonly number[]) {
  const top = Math.max(...codes);
  const measure: Agreement['measure'] = new Set(codes).size === 2 ? 'auc' : 'spearman';
  const of = (rows: readonly Pick<Coded, 'code' | 'score'>[]) =>
    measure === 'auc'
      ? areaUnderCurve(rows.map(({ score, code }) => ({ score, present: code === top })))
      : spearman(rows.map(({ score, code }) => [score, code]));
  return { measure, of };
}

export function agreementOf(emotion: Emotion, rows: readonly Coded[]): Agreement {
  if (rows.length < FEWEST_CODED)
    throw new InputError(
      `${titleOf(emotion)} is coded in ${String(rows.length)} rows that can be scored. Code at least ${String(FEWEST_CODED)}.`,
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
