import { highest } from '../../../base';
import { isPlain, NOBODY, type Cast, type Person } from './cast';
import { doubtsAbout, type Pair } from './doubts';
import type { Chances } from './evidence';
import type { Step } from '../../../documents/people/steps';

/** Below this chance a guess at a speaker is mostly wrong, and the speech is nobody's. */
const MIN_SPEAKER_CHANCE = 0.3;

/** Whose each step is, and the names that may be one person's. */
export function decide(
  steps: readonly Step[],
  cast: Cast,
  chances: readonly Chances[],
): { people: Person[]; doubts: Pair[] } {
  const doubts = doubtsAbout(steps, cast, chances);
  const people = steps.map(({ isSpeech, lead }, at) => {
    const possible = [...(chances[at] ?? [])].filter(([person]) => !isSpeech || person !== NOBODY);
    const [[person, chance] = [NOBODY, 0]] = highest(possible, 1, ([, own]) => own);
    // "The maid" stays the maid, unless the book as a whole suggests who she is.
    const role = lead && (lead.use === 'tag' || lead.acts) && !isPlain(lead) ? cast.people.get(lead) : undefined;
    if (role?.isRole && !doubts.some(([name, other]) => name === role && other === person)) return role;
    return isSpeech && chance < MIN_SPEAKER_CHANCE ? NOBODY : person;
  });
  return { people, doubts };
}
