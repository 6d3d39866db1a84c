import { counted } from '../../base';
import { LanguagePoll } from '../../documents/table/answers';
import { plainCell } from '../../documents/table/plain-cell';
import type { ColumnLanguage, Row, RowSource } from '../../documents/table/rows';
import { distinctNames, planGrouping, recorded, type GroupingPlan } from './grouping';
import type { SummarySettings, TableRequest } from './types';

export interface TablePlan extends GroupingPlan {
  readonly settings: SummarySettings & { readonly language: ColumnLanguage };
  /** A row's cell in each column of answers. They are named only if there are several. */
  readonly answersIn: (row: Row) => { row: Row; column?: string; text: string }[];
}

/** Goes through a table, so that whatever is wrong with the request is said before a model loads. */
export async function planTable(table: RowSource, request: TableRequest): Promise<TablePlan> {
  const { sheet, emotions, seed } = request;
  const names = distinctNames(request.column);
  const isSeveral = names.length > 1;
  const columns = names.map((name) => ({ column: isSeveral ? name : undefined, cellOf: table.column(name) }));
  const answersIn = (row: Row) => columns.map(({ column, cellOf }) => ({ row, column, text: cellOf(row) }));
  const grouping = await planGrouping(table, request);
  const languages = new LanguagePoll();
  let mails = 0;
  for await (const row of request.as && request.language ? [] : table.rows()) {
    const cells = answersIn(row).map(({ text }) => (request.as ? { text, hasMail: false } : plainCell(text)));
    for (const { text } of cells) languages.add(text);
    if (cells.some(({ hasMail }) => hasMail)) mails++;
  }
  const language = request.language ?? languages.language;
  return {
    settings: { table: table.name, sheet, column: recorded(names), emotions, language, ...grouping.settings, seed },
    notices: [
      ...table.notices,
      ...(mails > 0
        ? [
            `Quoted mail and signatures are not scored, in ${counted(mails, 'row')}. To score whole cells, use --as text.`,
          ]
        : []),
      ...(language === 'other' && !request.language
        ? ['Most of this column is not English, so its short rows are not scored.']
        : []),
      ...grouping.notices,
    ],
    groups: grouping.groups,
    answersIn,
    partOf(row) {
      const placement = grouping.partOf(row);
      // A row's answers are one person's. No name of a respondent starts with a space.
      return isSeveral ? { ...placement, respondent: placement.respondent ?? ` ${row.row}` } : placement;
    },
  };
}
