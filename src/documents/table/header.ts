/** Finds the header among the first lines of a CSV file or a sheet. */
import { folded } from './columns';
import { MAX_HEADER_LINES, surveyHeaderOf, type SurveyHeader, type Title } from './survey-header';

/** A row that is not empty. */
export interface GridLine {
  readonly line: number;
  readonly cells: readonly string[];
  /** By a filter or by hand. */
  readonly isHidden?: boolean;
}

export interface Header {
  /** One, or several in a survey's export. */
  readonly lines: readonly GridLine[];
  readonly titles: readonly Title[];
  readonly tool?: SurveyHeader['tool'];
}

/** The header is looked for among this many. */
export const SAMPLE_LINES = 60;
/** It is nearly as wide as the rows below, and a title is not. */
const HEADER_WIDTH = 0.75;

export const isFilled = (cell: string) => cell.trim() !== '';

/** Up to its last cell that is not blank. */
export function widthOf(cells: readonly string[]): number {
  return cells.findLastIndex(isFilled) + 1;
}

/** The place of the first column that goes by a name. */
export function placeOf(column: string | undefined, titles: readonly Title[]): number | undefined {
  if (column === undefined) return undefined;
  const wanted = folded(column);
  const at = titles.findIndex(({ name, alias = name }) => folded(name) === wanted || folded(alias) === wanted);
  return at < 0 ? undefined : at;
}

/** It starts at the first line that is as wide as those below it. One that names `column` goes before any that does not. */
export function headerIn(sample: readonly GridLine[], column?: string): Header | undefined {
  // A lone cell far to the right says nothing of the table's width.
  const widths = sample.map(({ cells }) => (cells.filter(isFilled).length > 1 ? widthOf(cells) : 1));
  const wide = sample.filter(({ cells }, index) => {
    const below = widths.slice(index + 1).sort((a, b) => a - b);
    return widthOf(cells) >= HEADER_WIDTH * (below[below.length >> 1] ?? 0);
  });
  const titlesOf = ({ cells }: GridLine) => cells.map((name) => ({ name }));
  const found = [...wide, ...sample].find((line) => placeOf(column, titlesOf(line)) !== undefined) ?? wide[0];
  if (!found) return undefined;
  const index = sample.indexOf(found);
  // What was found may be a survey's second row. The one above it is no title, which would be a single cell.
  for (const start of (widths[index - 1] ?? 0) > 1 ? [index - 1, index] : [index]) {
    const survey = surveyHeaderOf(sample.slice(start, start + MAX_HEADER_LINES).map(({ cells }) => cells));
    if (survey) return { ...survey, lines: sample.slice(start, start + survey.length) };
  }
  return { lines: [found], titles: titlesOf(found) };
}
