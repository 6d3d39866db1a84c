import { groupBy, highest } from '../../../base';
import type { Mention } from '../../../documents/people/mentions';
import type { Step } from '../../../documents/people/steps';

/** The share of a chapter's narration that says "I" when someone in the story tells it. Thoughts in italics stay below it. */
const FIRST_PERSON_SHARE = 0.15;
/** A name is the narrator's if people address it so many times as often as the narration uses it. */
const ADDRESSED_RATIO = 5;

/** The chapters that are told in the first person, each with its teller's name if others say it. */
export function narratorsIn<Person>(
  steps: readonly Step[],
  personOf: (mention: Mention) => Person | undefined,
): Map<number, Person | undefined> {
  const isBookSo = isFirstPerson(steps);
  const chapters = [...groupBy(steps, ({ chapter }) => chapter)].filter(
    ([, own]) => isFirstPerson(own) || (isBookSo && own.some(({ tag }) => tag?.form === 'I')),
  );
  const [usual] = tellersIn(
    chapters.flatMap(([, own]) => own),
    personOf,
  );
  return new Map(
    chapters.map(([chapter, own]) => {
      const tellers = tellersIn(own, personOf);
      const isUsual =
        usual !== undefined && (tellers.length === 0 || own.some((step) => isAddressedIn(step, usual, personOf)));
      return [chapter, isUsual ? usual : tellers[0]];
    }),
  );
}

function isAddressedIn<Person>({ mentions }: Step, person: Person, personOf: (mention: Mention) => Person | undefined) {
  return mentions.some((mention) => mention.use === 'addressed' && personOf(mention) === person);
}

function isFirstPerson(steps: readonly Step[]): boolean {
  const narration = steps.filter(({ isSpeech }) => !isSpeech);
  const own = narration.filter(({ mentions }) => mentions.some(({ form }) => form === 'I'));
  const tags = steps.filter(({ tag }) => tag?.form === 'I');
  return own.length + tags.length >= Math.max(1, FIRST_PERSON_SHARE * (narration.length + tags.length));
}

/** Those who are addressed next to the narrator's own speeches, and whom the narration leaves out. The likeliest is first. */
function tellersIn<Person>(steps: readonly Step[], personOf: (mention: Mention) => Person | undefined): Person[] {
  const tallies = new Map<Person, { addressed: number; answered: number; against: number }>();
  const speeches = steps.filter(({ isSpeech }) => isSpeech);
  const answered = new Set(
    speeches.filter((_, at) => [at - 1, at + 1].some((near) => speeches[near]?.tag?.form === 'I')),
  );
  for (const step of steps)
    for (const mention of step.mentions) {
      const person = personOf(mention);
      if (person === undefined || mention.use === 'quoted') continue;
      const tally = tallies.get(person) ?? { addressed: 0, answered: 0, against: 0 };
      tallies.set(person, tally);
      if (mention.use !== 'addressed' || step.tag?.form === 'I') tally.against++;
      else {
        tally.addressed++;
        if (answered.has(step)) tally.answered++;
      }
    }
  const likely = [...tallies].filter(
    ([, { addressed, answered: count, against }]) => count > 0 && addressed >= Math.max(2, ADDRESSED_RATIO * against),
  );
  return highest(likely, Infinity, ([, tally]) => tally.addressed + tally.answered).map(([person]) => person);
}
