import { grouped, highest } from '../../base';
import { formatScore, titleOf } from '../../emotion';
import type { Table } from '../../presentation/table';
import { observe, valueFor } from './measures';
import type { TablePlan } from './plan';
import { quoted } from './privacy';
import { nameOfPart, namesIn, type PartRequest, type Selection, type SummedRow } from './types';

const MAX_LISTED = 200;

export function isSelected(row: SummedRow, selection: Selection, { settings, partOf }: TablePlan): boolean {
  const { column, by, group, period, lastPeriod = period } = selection;
  if (!row.scores || (column !== undefined && column !== row.column)) return false;
  const { period: start = '', ...part } = partOf(row.row);
  const name = by === undefined ? part.group : part.groups?.[namesIn(settings.groupBy).indexOf(by)];
  return (
    (group === undefined || group === name) &&
    (period === undefined || (period <= start && start <= (lastPeriod ?? period)))
  );
}

/** The strongest of the rows behind an emotion's figure or finding. */
export function listRows(rows: readonly SummedRow[], request: PartRequest, plan: TablePlan): Table {
  const { emotion, period, lastPeriod = period, measure = 'mean' } = request;
  const { emotions } = plan.settings;
  const isCounted = valueFor({ measure, emotion }, emotions);
  const own = rows.filter(
    (row) => isSelected(row, request, plan) && (measure === 'mean' || isCounted(observe(row, emotions)) === 1),
  );
  const scoreOf = (row: SummedRow) => row.scores?.[emotion] ?? 0;
  const listed = highest(own, MAX_LISTED, (row) => Math.abs(scoreOf(row)));
  const which = {
    mean: 'scored rows',
    negative: 'negative rows',
    high: `rows that are high in ${emotion}`,
  }[measure];
  return {
    id: 'rows',
    title: `Rows: ${nameOfPart(request)}${lastPeriod === period ? '' : ' on'}`,
    note: `${listed.length < own.length ? `${MAX_LISTED} of ` : ''}${grouped(own.length)} ${which}, the strongest in ${emotion} first.`,
    columns: [{ text: 'Row' }, { text: titleOf(emotion), isNumber: true }, { text: 'Text' }],
    rows: listed.map((row) => [
      { text: String(row.row.row), link: row.row.row },
      { text: formatScore(emotion, scoreOf(row)), isNumber: true },
      { text: quoted(row.text) },
    ]),
  };
}
