import { itemAt } from '../../../base';
import { columnsOf, numberCell, percentCell, type Table } from '../../../presentation/table';
import { masked, MIN_QUOTED_GROUP } from '../privacy';
import { figureCell, headingOf } from '../summary-tables';
import { nameOfPart, type Figure, type RemarkRequest, type Summary, type ThemePart, type ThemeReport } from '../types';
import { NO_THEME, THEME_MEASURES } from './types';

/** More columns would not fit a page. */
const MAX_COMPARED = 7;

export interface ThemeLayout {
  /** The index of the part whose themes are listed. By default each of `wholesOf` is listed. */
  readonly part?: number;
  readonly quotes?: boolean;
  /** It goes to people who may not see the table. */
  readonly isShared?: boolean;
}

/** One part's themes, and then the complaints of each group and period. A cell's link is an index into `targets`. */
export function themeTables(
  summary: Summary,
  { parts }: ThemeReport,
  { part, quotes = true, isShared = false }: ThemeLayout = {},
): { tables: Table[]; targets: RemarkRequest[] } {
  const targets: RemarkRequest[] = [];
  const linkTo = ({ column, group, period }: ThemePart, theme: string, measure: RemarkRequest['measure']) =>
    targets.push({ column, group, period, theme, measure }) - 1;
  const cellOf = (figure: Figure, link: number) => ({
    ...figureCell(figure, (share) => percentCell(share).text),
    link,
  });
  const listed = part === undefined ? wholesOf(parts) : parts.slice(part, part + 1);
  if (listed.length === 0) return { tables: [], targets };

  const listings = listed.map((shown, at) => {
    const isQuoted = quotes && (!isShared || shown.respondents >= MIN_QUOTED_GROUP);
    return {
      id: at === 0 ? 'themes' : `themes-${at + 1}`,
      title: shown.column === undefined ? 'Themes' : `Themes in “${shown.column}”`,
      note: `Shares of all the scored rows${(shown.column ?? shown.group ?? shown.period) === undefined ? '' : ` of ${nameOfPart(shown)}`}, with 95% intervals. A row can have several themes.`,
      columns: [
        ...columnsOf(['Theme'], ['Rows', 'Mention', 'Complain', 'Praise']),
        ...(isQuoted ? [{ text: 'Quotations' }] : []),
      ],
      rows: sortedThemes(shown).map((theme) => [
        { text: theme.name, link: linkTo(shown, theme.name, 'share') },
        numberCell(theme.rows),
        ...THEME_MEASURES.map((measure) => cellOf(theme[measure], linkTo(shown, theme.name, measure))),
        ...(isQuoted ? [{ text: theme.quotes.map((text) => `“${isShared ? masked(text) : text}”`).join(' ') }] : []),
      ]),
    };
  });

  const names = itemAt(parts, 0)
    .themes.slice(0, -1)
    .map(({ name }) => name);
  const compared = names.slice(0, MAX_COMPARED);
  const comparison = (id: string, by: string, own: readonly ThemePart[]) => ({
    id,
    title: `Complaints by ${by}`,
    note: `The share who complain${compared.length < names.length ? `, for the ${MAX_COMPARED} themes with the most complaints` : ''}. Some figures stand out by chance, which only the findings allow for.`,
    columns: columnsOf([by], ['Scored', ...compared]),
    rows: own.map((each) => [
      { text: nameOfPart(each) },
      numberCell(each.scored),
      ...compared.map((name, at) => cellOf(itemAt(each.themes, at).complaints, linkTo(each, name, 'complaints'))),
    ]),
  });
  const { groupBy, period: unit = '' } = summary.settings;
  const comparisons = [
    comparison(
      'themes-groups',
      groupBy === undefined ? 'column' : headingOf(summary),
      parts.filter(({ column, group, period }) => period === undefined && (column ?? group) !== undefined),
    ),
    comparison(
      'themes-trend',
      unit,
      parts.filter(({ period }) => period !== undefined),
    ),
  ];
  return {
    tables: [...listings, ...comparisons.filter(({ rows }) => rows.length > 0 && compared.length > 0)],
    targets,
  };
}

/** All the rows, or with several columns of answers each of those. */
export function wholesOf(parts: readonly ThemePart[]): ThemePart[] {
  return parts.filter(({ group, period }) => (group ?? period) === undefined);
}

/** By this part's own complaints. */
export function sortedThemes({ themes }: ThemePart): ThemePart['themes'] {
  const rank = ({ name, complaints }: ThemePart['themes'][number]) => (name === NO_THEME ? -1 : complaints.value);
  return themes.toSorted((a, b) => rank(b) - rank(a));
}
