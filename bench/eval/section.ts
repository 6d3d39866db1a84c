import type { Estimate } from '../../src/base/statistics/bootstrap';

/** What a measure gives: plain data, from which the model card and results.json are written. */
export interface Section {
  /** Its rows of the summary. */
  readonly headlines: readonly Headline[];
  readonly tables: readonly Table[];
  readonly plots?: readonly Plot[];
}

export interface Headline {
  readonly measure: string;
  readonly figure: Figure;
  readonly baseline: { readonly name: string; readonly figure: Figure };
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

export type Target = { readonly atLeast: number } | { readonly atMost: number };

export interface Figure extends Estimate {
  readonly percent?: boolean;
  readonly target?: Target;
}

/** A number is a count. */
export type Cell = string | number | Figure;

export const NOT_RUN = 'not run';

export function percent(estimate: Estimate, target?: Target): Figure {
  return { ...estimate, percent: true, target };
}

export function meets(value: number, target: Target): boolean {
  return Number.isFinite(value) && ('atLeast' in target ? value >= target.atLeast : value <= target.atMost);
}
