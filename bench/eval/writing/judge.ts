import { keyOf, ratedRewrites, verdicts } from '../../data/rewrites';
import type { Section } from '../section';
import { shareWhere } from './verdicts';

const GOOD_RATING = 3.5;

export function measureJudge(): Section {
  const judged = verdicts('rated');
  const rated = ratedRewrites();
  const rows = (
    [
      ['Moved, against style', 'moved', 'style'],
      ['Faithful, against meaning', 'faithful', 'meaning'],
    ] as const
  ).map(([name, mark, rating]) => {
    const isGood = (row: (typeof rated)[number]) => row[rating] >= GOOD_RATING;
    const isUsual = 2 * rated.filter(isGood).length >= rated.length;
    return [
      name,
      rated.length,
      shareWhere(rated, (row) => judged.get(keyOf(row))?.[mark] === isGood(row)),
      shareWhere(rated, (row) => isGood(row) === isUsual),
    ];
  });
  const caption = `How often the judge agrees with three people, whose mean rating from 1 to 5 counts as yes from ${String(GOOD_RATING)}.`;
  return { tables: [{ caption, columns: ['Mark', 'Rewrites', 'The judge', 'Always the commoner answer'], rows }] };
}
