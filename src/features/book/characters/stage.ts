import { highest, itemAt } from '../../../base';
import { NOBODY, type Cast, type Person } from './cast';
import type { Chances } from './evidence';
import type { Mention } from '../../../documents/people/mentions';
import type { Step } from '../../../documents/people/steps';

/** What is counted for each person, and how much of the count is kept from one step to the next. */
const KEPT = {
  spoke: 0.85,
  spokeEarlier: 0.98,
  felt: 0.75,
  feltEarlier: 0.98,
  led: 0.8,
  narrated: 0.93,
  addressed: 0.93,
  spokenOf: 0.85,
  introduced: 0.98,
};

type Trace = keyof typeof KEPT;

export const TRACES = Object.keys(KEPT) as Trace[];
const RATES = Object.values(KEPT);

/** How many of each are candidates: those named last, the roles used last, the last speakers, and the chapter's leads. */
const REMEMBERED = { named: 6, roles: 3, speakers: 4, leads: 4 };
const STEPS_AHEAD = 5;
/** Only a roll call has more. */
const MAX_CANDIDATES = 40;
/** A break between scenes fades the traces as this many steps do. */
const SCENE_BREAK = 25;

export function likeliest(chances: Chances | undefined): Person | undefined {
  let [best, most]: [Person | undefined, number] = [undefined, 0];
  chances?.forEach((chance, person) => {
    if (chance > most) [best, most] = [person, chance];
  });
  return best;
}

function toFront<Item>(list: Item[], item: Item, length: number): void {
  const at = list.indexOf(item);
  if (at >= 0) list.splice(at, 1);
  if (list.unshift(item) > length) list.pop();
}

/** Who is about, as a reader knows it part of the way through a book. */
export class Stage {
  private readonly traces = new Map<Person, { time: number; readonly levels: Float64Array }>();
  private time = 0;
  /** These have the latest first. */
  readonly speakers: Person[] = [];
  readonly subjects: Person[] = [];
  readonly narrated: Person[] = [];
  private readonly named: Person[] = [];
  private readonly roles: Person[] = [];

  constructor(
    private readonly steps: readonly Step[],
    private readonly cast: Cast,
    private readonly leads: ReadonlyMap<number, ReadonlyMap<Person, number>>,
  ) {}

  /** A person's share of the chapter's tags and subjects, beside its lead's. */
  weightOf(person: Person, { chapter }: Step): number {
    return this.leads.get(chapter)?.get(person) ?? 0;
  }

  /** A person's count of each of `TRACES`, faded to the present step. */
  tracesOf(person: Person): Float64Array {
    const own = this.traces.get(person) ?? { time: this.time, levels: new Float64Array(TRACES.length) };
    if (!this.traces.has(person)) this.traces.set(person, own);
    const { levels } = own;
    const steps = this.time - own.time;
    if (steps > 0) RATES.forEach((rate, at) => (levels[at] = (levels[at] ?? 0) * (steps === 1 ? rate : rate ** steps)));
    own.time = this.time;
    return levels;
  }

  candidatesFor(index: number): Person[] {
    const { chapter, scene } = itemAt(this.steps, index);
    const found = new Set([NOBODY, this.cast.narrators.get(chapter) ?? NOBODY]);
    for (const list of [this.named, this.roles, this.speakers]) for (const person of list) found.add(person);
    for (let at = index; at <= index + STEPS_AHEAD && this.steps[at]?.scene === scene; at++)
      for (const mention of itemAt(this.steps, at).mentions) {
        const person = this.cast.people.get(mention);
        if (person && mention.use !== 'quoted' && (!person.isRole || at === index || mention.use === 'tag'))
          found.add(person);
      }
    let count = 0;
    for (const person of this.leads.get(chapter)?.keys() ?? []) if (count++ < REMEMBERED.leads) found.add(person);
    return [...found].slice(0, MAX_CANDIDATES);
  }

  /** Takes in a step, and whose it was found to be. */
  pass(index: number, chances: Chances): void {
    const { isSpeech, mentions, scene } = itemAt(this.steps, index);
    for (const mention of mentions) this.note(mention);
    chances.forEach((chance, person) => {
      this.count(isSpeech ? 'spoke' : 'felt', person, chance);
      this.count(isSpeech ? 'spokeEarlier' : 'feltEarlier', person, chance / 4);
    });
    const person = likeliest(chances);
    if (person && person !== NOBODY) {
      if (isSpeech) toFront(this.speakers, person, REMEMBERED.speakers);
      toFront(this.subjects, person, REMEMBERED.named);
      this.remember(person);
    }
    this.time += this.steps[index + 1]?.scene === scene ? 1 : SCENE_BREAK;
  }

  private note(mention: Mention): void {
    const { use, isNew } = mention;
    const person = this.cast.people.get(mention);
    if (!person || person === NOBODY) return;
    this.count(use === 'quoted' ? 'spokenOf' : use === 'addressed' ? 'addressed' : 'narrated', person);
    if (use === 'quoted') return;
    if (use === 'tag' || use === 'subject') this.count('led', person);
    if (isNew) this.count('introduced', person, 3);
    if (use !== 'addressed') toFront(this.narrated, person, REMEMBERED.named);
    this.remember(person);
  }

  private remember(person: Person): void {
    const list = person.isRole ? 'roles' : 'named';
    toFront(this[list], person, REMEMBERED[list]);
  }

  private count(trace: Trace, person: Person, amount = 1): void {
    const [levels, at] = [this.tracesOf(person), TRACES.indexOf(trace)];
    levels[at] = (levels[at] ?? 0) + amount;
  }
}

/** For each chapter, those who speak or act in it by name, the busiest first, each with a share of the first one's count. */
export function leadsIn(steps: readonly Step[], { people }: Cast): Map<number, Map<Person, number>> {
  const chapters = new Map<number, Map<Person, number>>();
  for (const { chapter, mentions } of steps) {
    const counts = chapters.get(chapter) ?? new Map<Person, number>();
    chapters.set(chapter, counts);
    for (const mention of mentions) {
      const person = mention.use === 'tag' || mention.use === 'subject' ? people.get(mention) : undefined;
      if (person && person !== NOBODY) counts.set(person, (counts.get(person) ?? 0) + 1);
    }
  }
  for (const [chapter, counts] of chapters) {
    const ranked = highest([...counts], Infinity, ([, count]) => count);
    chapters.set(chapter, new Map(ranked.map(([person, count]) => [person, count / (ranked[0]?.[1] ?? 1)])));
  }
  return chapters;
}
