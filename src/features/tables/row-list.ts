import { grouped, highest } from '../../base';
import { formatScore, titleOf } from '../../emotion';
import type { Table } from '../../presentation/table';
import { observe, valueFor } from './measures';
import type { TablePlan } from './plan';
import { quoted } from './summary-tables';
import { nameOfPart, namesIn, type PartRequest, type SummedRow } from './types';

const MAX_LISTED = 200;

/** The strongest of the rows behind a figure or a finding. */
export function listRows(rows: readonly SummedRow[], request: PartRequest, { settings, partOf }: TablePlan): Table {
  const { emotion, column, by, group, period, lastPeriod = period, measure = 'mean', theme } = request;
  const isCounted = valueFor({ measure, theme, emotion }, settings.emotions);
  const own = rows.filter((row) => {
    if (!row.scores || (column !== undefined && column !== row.column)) return false;
    const { period: start = '', ...part } = partOf(row.row);
    const name = by === undefined ? part.group : part.groups?.[namesIn(settings.groupBy).indexOf(by)];
    return (
      (group === undefined || group === name) &&
      (period === undefined || (period <= start && start <= (lastPeriod ?? period))) &&
      (measure === 'mean' || isCounted(observe(row, settings.emotions)) === 1)
    );
  });
  const scoreOf = (row: SummedRow) => (row.themes?.find(({ name }) => name === theme) ?? row).scores?.[emotion] ?? 0;
  const listed = highest(own, MAX_LISTED, (row) => Math.abs(scoreOf(row)));
  const which = {
    mean: 'scored rows',
    negative: 'negative rows',
    high: `rows that are high in ${emotion}`,
    complaints: `rows that complain about “${theme ?? ''}”`,
    praise: `rows that praise “${theme ?? ''}”`,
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
