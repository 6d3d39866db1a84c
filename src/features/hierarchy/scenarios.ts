import { grouped, InputError } from '../../base';
import { answerOf } from '../../documents/table/answers';
import type { RowSource } from '../../documents/table/rows';
import { findWord, WORD_OF_EMOTION, type Family } from '../../emotion';
import { MAX_PASSAGE_LENGTH } from '../../models/generator';

export interface Scenario {
  readonly text: string;
  readonly family: Family;
}

export interface Scenarios {
  /** What they are, for the methods. */
  readonly source: string;
  readonly scenarios: readonly Scenario[];
  readonly notices: readonly string[];
}

const MAX_SCENARIOS = 5000;
const MAX_LISTED = 8;

/** The labels that people use besides Shaver's nouns. */
// prettier-ignore
const SYNONYMS = new Map(Object.entries({
  ...WORD_OF_EMOTION, afraid: 'fear', amused: 'amusement', angry: 'anger', annoyed: 'annoyance', anxious: 'anxiety',
  apprehensive: 'apprehension', ashamed: 'shame', content: 'contentment', devastated: 'despair',
  disappointed: 'disappointment', disgusted: 'disgust', embarrassed: 'embarrassment', excited: 'excitement',
  fearful: 'fear', furious: 'fury', grateful: 'gladness', guilty: 'guilt', happy: 'happiness', hopeful: 'hope',
  jealous: 'jealousy', joyful: 'joy', lonely: 'loneliness', loving: 'love', nervous: 'nervousness', proud: 'pride',
  relieved: 'relief', sad: 'sadness', scared: 'fear', sentimental: 'sentimentality', surprised: 'surprise',
  terrified: 'terror', worried: 'worry',
}));

export function familyOfLabel(typed: string): Family | undefined {
  const label = typed.trim().toLowerCase();
  return findWord(SYNONYMS.get(label) ?? label)?.family;
}

export async function scenariosIn(table: RowSource, column: string, label: string): Promise<Scenarios> {
  const [textOf, labelOf] = [table.column(column), table.column(label)];
  if (table.count > MAX_SCENARIOS)
    throw new InputError(`An audit takes at most ${grouped(MAX_SCENARIOS)} scenarios. Take a sample of ${table.name}.`);
  const scenarios: Scenario[] = [];
  const unknown = new Set<string>();
  let unreadable = 0;
  for await (const row of table.rows()) {
    const [text, family] = [textOf(row).trim(), familyOfLabel(labelOf(row))];
    if (!family) unknown.add(JSON.stringify(labelOf(row).trim().slice(0, 30)));
    else if (text.length > MAX_PASSAGE_LENGTH || answerOf(text, 'english').skipped) unreadable++;
    else scenarios.push({ text, family });
  }
  const unlabelled = table.count - scenarios.length - unreadable;
  const notices = [
    ...table.notices,
    ...(unlabelled > 0
      ? [
          `Left out for a label that is in none of Shaver's six families: ${unlabelled} (${[...unknown].slice(0, MAX_LISTED).join(', ')}).`,
        ]
      : []),
    ...(unreadable > 0
      ? [
          `Left out for a text that is empty, not English or over ${grouped(MAX_PASSAGE_LENGTH)} characters: ${unreadable}.`,
        ]
      : []),
  ];
  if (scenarios.length === 0)
    throw new InputError(
      [
        `${table.name} has no scenario with a label such as love, joy, surprise, anger, sadness or fear.`,
        ...notices,
      ].join(' '),
    );
  return { source: `the column “${column}” of ${table.name}, labelled by “${label}”`, scenarios, notices };
}
