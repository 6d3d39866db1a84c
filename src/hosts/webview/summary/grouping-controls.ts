import {
  isGroupable,
  namesIn,
  PERIODS,
  type ColumnDescription,
  type Grouping,
  type Period,
} from '../../../features/tables/types';
import { element, Region } from '../dom';

interface Shown {
  readonly columns: readonly ColumnDescription[];
  readonly grouping: Grouping;
  /** It rises with each report, so that a choice that was refused is taken back. */
  readonly turn: number;
}

/** The lists that sum the same scores up in another way. One with nothing to offer is left out. */
export function groupingControls(onChange: (grouping: Grouping) => void): Region<Shown> {
  const root = element('div', { class: 'controls', role: 'group', 'aria-label': 'Grouping' });
  return new Region<Shown>(root, ({ columns, grouping }) => {
    const list = (
      label: string,
      none: string,
      names: readonly string[],
      chosen: string | undefined,
      changeTo: (name?: string) => Grouping,
    ) => {
      const offered = [...new Set([...names, ...namesIn(chosen)])];
      const options = [none, ...offered].map((name) => element('option', {}, name));
      const select = element('select', { 'data-key': label, 'aria-label': label }, ...options);
      select.selectedIndex = chosen === undefined ? 0 : offered.indexOf(chosen) + 1;
      select.addEventListener('change', () =>
        onChange({ ...grouping, ...changeTo(offered[select.selectedIndex - 1]) }),
      );
      return offered.length > 0 ? [element('label', {}, label, select)] : [];
    };
    const namesOf = (suits: (column: ColumnDescription) => boolean) => columns.filter(suits).map(({ name }) => name);
    const groupable = namesOf(isGroupable);
    const [first, second] = namesIn(grouping.groupBy);
    const groupedBy = (...names: (string | undefined)[]) => ({
      groupBy: names.filter((name) => name !== undefined),
      baseline: undefined,
    });
    const others = groupable.filter((name) => name !== first);
    return [
      ...list('Group by', 'Nothing', groupable, first, (name) => groupedBy(name, second)),
      ...(first === undefined ? [] : list('and by', 'Nothing', others, second, (name) => groupedBy(first, name))),
      ...list(
        'Trend',
        'None',
        namesOf(({ isOfDates }) => isOfDates),
        grouping.trend,
        (trend) => ({ trend, period: undefined, dates: undefined }),
      ),
      ...(grouping.trend === undefined
        ? []
        : list('Period', 'Automatic', PERIODS, grouping.period, (period) => ({
            period: period as Period | undefined,
          }))),
      ...list(
        'Weight',
        'None',
        namesOf(({ isOfWeights }) => isOfWeights),
        grouping.weight,
        (weight) => ({ weight }),
      ),
      ...list(
        'Respondent',
        'One to a row',
        namesOf(({ isOfDates }) => !isOfDates),
        grouping.respondent,
        (respondent) => ({ respondent }),
      ),
    ];
  });
}
