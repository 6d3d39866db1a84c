import type { Estimate } from '../../src/base/statistics/bootstrap';

/** What a measure gives: plain data, from which the model card and results.json are written. */
export interface Section {
  readonly tables: readonly Table[];
  readonly plots?: readonly Plot[];
}

export interface Table {
  readonly caption: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export interface Plot {
  readonly file: string;
  readonly description: string;
  readonly svg: string;
}

export interface Figure extends Estimate {
  readonly percent?: boolean;
}

/** A number is a count. */
export type Cell = string | number | Figure;

export const NOT_RUN = 'not run';

export function percent(estimate: Estimate): Figure {
  return { ...estimate, percent: true };
}
