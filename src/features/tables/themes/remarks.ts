/** What rows say of their themes. */
import { grouped, highest, likenessOf, singleSpaced, vocabularyOf } from '../../../base';
import type { TablePlan } from '../plan';
import { quoted } from '../privacy';
import { isSelected } from '../row-list';
import { nameOfPart, type RemarkRequest, type SummedRow } from '../types';
import { isComplaint, isPraise, NO_THEME, type RemarkList, type RowTheme, type ThemeMeasure } from './types';

const MAX_LISTED = 200;
/** Past these, a better fit or more words make a remark no more telling. */
const [AMPLE_FIT, AMPLE_WORDS] = [0.55, 10];
const MAX_TELLING_WORDS = 30;
/** Two remarks with more of their words in common say the same. */
const MAX_LIKENESS = 0.5;

export interface Quote {
  readonly text: string;
  readonly worth: number;
}

/** A row that has no theme counts whole, under `NO_THEME`. */
export function remarksOf({ themes, scores, sentences }: SummedRow): readonly RowTheme[] {
  if (!themes || !scores) return [];
  return themes.length > 0 ? themes : [{ name: NO_THEME, scores, text: sentences.map(({ text }) => text).join(' ') }];
}

export function countsFor(measure: ThemeMeasure, remark: Pick<RowTheme, 'scores'>): boolean {
  return measure === 'share' || (measure === 'complaints' ? isComplaint : isPraise)(remark);
}

/** A telling remark is surely about its theme and no other, is strongly felt, and says more than "Terrible food". */
export function quoteOf({ text = '', scores, fit = AMPLE_FIT }: RowTheme, inRow: readonly RowTheme[]): Quote {
  const words = vocabularyOf(text).size;
  const fullness = words > MAX_TELLING_WORDS ? 0 : Math.min(1, words / AMPLE_WORDS);
  const themes = inRow.filter((other) => other.text === text).length;
  return {
    text: quoted(text),
    worth: Math.min(fit, AMPLE_FIT) / Math.max(1, themes) + 0.2 * Math.abs(scores.valence ?? 0) + 0.2 * fullness,
  };
}

/** The best `count`, with one more offered. */
export function withQuote(quotes: readonly Quote[], offered: Quote, count: number): readonly Quote[] {
  if (offered.text === '' || offered.worth <= (quotes[count - 1]?.worth ?? -1)) return quotes;
  const words = vocabularyOf(offered.text);
  const others = quotes.filter(({ text }) => likenessOf(words, vocabularyOf(text)) <= MAX_LIKENESS);
  const isBettered = quotes.some((quote) => !others.includes(quote) && quote.worth >= offered.worth);
  return isBettered ? quotes : highest([...others, offered], count, ({ worth }) => worth);
}

/** The rows behind a theme's figure, the most negative first, or for praise the most positive. */
export function listRemarks(rows: readonly SummedRow[], request: RemarkRequest, plan: TablePlan): RemarkList {
  const { theme, measure, period, lastPeriod = period } = request;
  const own = rows
    .filter((row) => isSelected(row, request, plan))
    .flatMap((row) =>
      remarksOf(row).flatMap((remark) => (remark.name === theme && countsFor(measure, remark) ? { row, remark } : [])),
    );
  const listed = highest(
    own,
    MAX_LISTED,
    ({ remark }) => (remark.scores.valence ?? 0) * (measure === 'praise' ? 1 : -1),
  );
  const which = { share: '', complaints: ' that complain', praise: ' that praise' }[measure];
  const count = `${listed.length < own.length ? `${MAX_LISTED} of ` : ''}${grouped(own.length)}`;
  return {
    theme,
    note: `${nameOfPart(request)}${lastPeriod === period ? '' : ' on'}: ${count}${which}, the most ${measure === 'praise' ? 'positive' : 'negative'} first.`,
    remarks: listed.map(({ row, remark }) => ({
      row: row.row.row,
      valence: remark.scores.valence ?? 0,
      quotation: remark.text ?? '',
      answer: quoted(singleSpaced(row.text)),
    })),
  };
}
