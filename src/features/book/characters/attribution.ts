import { itemAt } from '../../../base';
import { NOBODY, type Cast, type Person } from './cast';
import { gatherClues, type Reading } from './clues';
import { Evidence, type Chances } from './evidence';
import { Habits } from './habits';
import type { Judge } from './network';
import { leadsIn, likeliest, Stage } from './stage';
import type { Step } from '../../../documents/people/steps';

/** The judge of one step's candidates. */
export type JudgeOf = (step: Step, candidates: readonly Person[]) => Judge;

/** A candidate with less chance than this is dropped. */
const MIN_CHANCE = 0.02;
/** Narration whose person has this chance is not read again. */
const SURE = 0.85;

/**
 * For each step, who says it or whose feeling it carries. A name in a dialogue tag settles that, and a judge does the
 * rest. It reads the book twice: the second reading knows what the first made of the steps ahead.
 */
export function attribute(steps: readonly Step[], cast: Cast, judgeOf: JudgeOf): Chances[] {
  const leads = leadsIn(steps, cast);
  const tagged = steps.map(({ tag }) => {
    const person = tag && cast.people.get(tag);
    return person?.isRole === false ? person : undefined;
  });
  const chances = tagged.map((person): Chances => new Map(person && [[person, 1]]));
  const read = (habits?: Habits) => {
    const stage = new Stage(steps, cast, leads);
    const reading = { steps, cast, stage, chances, habits };
    steps.forEach((step, index) => {
      const earlier = itemAt(chances, index);
      if (!tagged[index] && (step.isSpeech || Math.max(...earlier.values()) < SURE)) {
        const candidates = habits ? rivalsOf(index, step, reading) : stage.candidatesFor(index);
        const judge = judgeOf(step, candidates);
        judge.begin(candidates.length);
        gatherClues(new Evidence(candidates, judge), reading, index, step);
        const likely = new Map<Person, number>();
        judge.chances().forEach((chance, at) => chance >= MIN_CHANCE && likely.set(itemAt(candidates, at), chance));
        chances[index] = likely;
      }
      stage.pass(index, itemAt(chances, index));
    });
  };
  read();
  read(new Habits(steps, cast, chances));
  return chances;
}

/** The candidates of a second reading: those whom the first left a chance here, or in the exchange around a speech. */
function rivalsOf(index: number, { isSpeech }: Step, { chances, stage }: Reading): Person[] {
  const rivals = new Set([NOBODY, ...(chances[index]?.keys() ?? [])]);
  if (!isSpeech) return [...rivals];
  for (const person of stage.speakers.slice(0, 2)) rivals.add(person);
  for (const near of chances.slice(index + 1, index + 4)) rivals.add(likeliest(near) ?? NOBODY);
  return [...rivals];
}
