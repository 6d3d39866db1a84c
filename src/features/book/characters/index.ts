import weights from '../../../../models/books/characters.json';
import { groupBy, highest } from '../../../base';
import type { Project } from '../../../documents/project/project';
import { UNKNOWN, type Character } from '../types';
import { attribute } from './attribution';
import { castOf, NOBODY, type Person } from './cast';
import { decide } from './decisions';
import type { Pair } from './doubts';
import { Network } from './network';
import { stepsOf, type PlacedParagraph, type Step } from '../../../documents/people/steps';

export type { PlacedParagraph };

export interface Credit {
  /** A character, or `UNKNOWN`, for all dialogue, and for nothing else. */
  readonly speaker?: string;
  /** The character whose feeling it carries: its speaker, or the one of whom it is narrated. */
  readonly about?: string;
}

const networks = { speech: new Network(weights.speech), narration: new Network(weights.narration) };

/** Who says each sentence of a book and whose feeling it carries, and the characters that this gives. */
export function charactersIn(
  paragraphs: readonly PlacedParagraph[],
  corrections: Project['characters'],
): { credits: Credit[]; characters: Character[] } {
  const steps = stepsOf(paragraphs);
  const cast = castOf(steps, corrections);
  const chances = attribute(steps, cast, ({ isSpeech }) => (isSpeech ? networks.speech : networks.narration));
  const { people, doubts } = decide(steps, cast, chances);
  const credits: Credit[] = [];
  steps.forEach(({ isSpeech, sentences }, index) => {
    const { name } = people[index] ?? NOBODY;
    const credit = { speaker: isSpeech ? name : undefined, about: name === UNKNOWN ? undefined : name };
    for (const sentence of sentences) credits[sentence] = credit;
  });
  return { credits, characters: listOf(steps, people, doubts) };
}

function listOf(steps: readonly Step[], people: readonly Person[], pairs: readonly Pair[]): Character[] {
  const counts = new Map<Person, number>();
  steps.forEach(({ isSpeech, sentences }, index) => {
    const person = people[index] ?? NOBODY;
    if (isSpeech || person !== NOBODY) counts.set(person, (counts.get(person) ?? 0) + sentences.length);
  });
  const doubts = groupBy(pairs, ([, person]) => person);
  return highest([...counts], Infinity, ([person, count]) => (person === NOBODY ? -1 : count)).map(
    ([person, sentences]) => ({
      name: person.name,
      aliases: [...person.aliases],
      doubtful: [...new Set(doubts.get(person)?.map(([{ name }]) => name))],
      isNamed: !person.isRole && person !== NOBODY,
      sentences,
    }),
  );
}
