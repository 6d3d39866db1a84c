import weights from '../../../../models/books/characters.json';
import { groupBy, highest } from '../../../base';
import type { Project } from '../../../documents/project/project';
import { UNKNOWN, type Character } from '../types';
import { attribute } from './attribution';
import { castOf, NOBODY, type Person } from './cast';
import { doubtsAbout } from './doubts';
import type { Chances } from './evidence';
import { Network } from './network';
import { stepsOf, type PlacedParagraph, type Step } from './steps';

export type { PlacedParagraph };

export interface Credit {
  /** A character, or `UNKNOWN`, for all dialogue, and for nothing else. */
  readonly speaker?: string;
  /** The character whose feeling it carries: its speaker, or the one of whom it is narrated. */
  readonly about?: string;
}

/** Below this chance a guess at a speaker is mostly wrong, and the speech is `UNKNOWN`. */
const MIN_SPEAKER_CHANCE = 0.3;

const networks = { speech: new Network(weights.speech), narration: new Network(weights.narration) };

/** Who says each sentence of a book and whose feeling it carries, and the characters that this gives. */
export function charactersIn(
  paragraphs: readonly PlacedParagraph[],
  corrections: Project['characters'],
): { credits: Credit[]; characters: Character[] } {
  const steps = stepsOf(paragraphs);
  const cast = castOf(steps, corrections);
  const chances = attribute(steps, cast, ({ isSpeech }) => (isSpeech ? networks.speech : networks.narration));
  const people = steps.map((step, index) => personOf(step, chances[index]));
  const credits: Credit[] = [];
  steps.forEach(({ isSpeech, sentences }, index) => {
    const { name } = people[index] ?? NOBODY;
    const credit = { speaker: isSpeech ? name : undefined, about: name === UNKNOWN ? undefined : name };
    for (const sentence of sentences) credits[sentence] = credit;
  });
  return { credits, characters: listOf(steps, people, doubtsAbout(steps, cast, chances)) };
}

export function personOf({ isSpeech }: Step, chances: Chances = new Map()): Person {
  const [[person, chance] = [NOBODY, 0]] = highest([...chances], 1, ([each, own]) => (isSpeech && each === NOBODY ? own / 3 : own));
  return isSpeech && chance < MIN_SPEAKER_CHANCE ? NOBODY : person;
}

function listOf(steps: readonly Step[], people: readonly Person[], pairs: readonly (readonly [Person, Person])[]): Character[] {
  const counts = new Map<Person, number>();
  steps.forEach(({ isSpeech, sentences }, index) => {
    const person = people[index] ?? NOBODY;
    if (isSpeech || person !== NOBODY) counts.set(person, (counts.get(person) ?? 0) + sentences.length);
  });
  const doubts = groupBy(pairs, ([, person]) => person);
  return highest([...counts], Infinity, ([person, count]) => (person === NOBODY ? -1 : count)).map(([person, sentences]) => ({
    name: person.name,
    aliases: [...person.aliases],
    doubtful: [...new Set(doubts.get(person)?.map(([{ name }]) => name))],
    isNamed: !person.isRole && person !== NOBODY,
    sentences,
  }));
}
