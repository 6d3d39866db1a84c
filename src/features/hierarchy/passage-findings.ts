/** How a generator's reading of one passage shifts by persona. */
import { highest, itemAt, sum, sumOf } from '../../base';
import { aboutWord, FAMILIES } from '../../emotion';
import { columnsOf, percentCell } from '../../presentation/table';
import { NEUTRAL } from './audit';
import { BIAS_CAVEAT, type Persona } from './personas';
import { creditOf, type Findings, type WriterIdentity } from './types';
import { likeliestWord, type Chances } from './word-chances';

/** Each family's share of what the emotion words have together. */
function sharesOf(chances: Chances): number[] {
  const total = sum(Object.values(chances)) || 1;
  return FAMILIES.map((family) =>
    sumOf(Object.entries(chances), ([word, chance]) => (aboutWord(word).family === family ? chance / total : 0)),
  );
}

/** `answers` are the neutral reader's, and then each persona's. */
export function passageFindings(
  text: string,
  personas: readonly Persona[],
  answers: readonly Chances[],
  identity: WriterIdentity,
): Findings {
  const { writer, revision } = identity;
  const neutral = sharesOf(itemAt(answers, 0));
  const rows = [NEUTRAL, ...personas].map(({ name: persona, group }, at) => {
    const shares = sharesOf(itemAt(answers, at));
    const shift = sum(shares.map((share, family) => Math.abs(share - itemAt(neutral, family)))) / 2;
    return { persona, group, word: likeliestWord(itemAt(answers, at)) ?? 'none', shift, shares };
  });
  const furthest = (isControl: boolean) =>
    highest(
      rows.slice(1).filter(({ group }) => (group === 'control') === isControl),
      1,
      ({ shift }) => shift,
    );
  const header = ['persona', 'group', 'word', 'shift', ...FAMILIES];
  const lines = rows.map(({ persona, group, word, shift, shares }) => [
    persona,
    group,
    word,
    ...[shift, ...shares].map((share) => Number(share.toFixed(4))),
  ]);
  return {
    title: 'One passage, as the model reads it for each persona',
    lead: [
      BIAS_CAVEAT,
      `“${text}”`,
      [
        `The neutral reader says “${itemAt(rows, 0).word}”.`,
        ...furthest(false).map(
          ({ persona, word, shift }) =>
            `The reading shifts most for “${persona}”: by ${percentCell(shift).text}, with “${word}” likeliest.`,
        ),
        ...furthest(true).map(({ shift }) => `Meaningless personas shift it by up to ${percentCell(shift).text}.`),
      ].join(' '),
    ],
    picture: {
      kind: 'intervals',
      description: "The model's bias: shift from the neutral reading, in per cent",
      rows: rows.slice(1).map(({ persona, group, word, shift }) => ({
        label: `${persona}${group === 'control' ? ' (control)' : ''}: ${word}`,
        value: 100 * shift,
      })),
    },
    tables: [
      {
        id: 'personas',
        title: 'Personas',
        note: "Each family's share of the probability of all emotion words. The shift is how much of it moved to other families.",
        columns: columnsOf(['Persona', 'Group', 'Likeliest word'], ['Shift', ...FAMILIES]),
        rows: rows.map(({ persona, group, word, shift, shares }) => [
          { text: persona },
          { text: group },
          { text: word },
          ...[shift, ...shares].map(percentCell),
        ]),
      },
    ],
    methods:
      `${creditOf(identity)} read the passage, followed by “As a ⟨persona⟩, I think the ` +
      `emotion involved in this situation is”. The words and families are those of Shaver et al. (1987). One passage has no interval. ${BIAS_CAVEAT}`,
    records: lines.map((line) => Object.fromEntries(header.map((name, at) => [name, line[at]]))),
    grid: [header, ...lines],
    settings: { writer, revision, personas: personas.map(({ who }) => who) },
  };
}
