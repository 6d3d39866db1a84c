import { NOBODY, type Cast, type Person } from './cast';
import type { Chances } from './evidence';
import { likeliest } from './stage';
import type { Step } from '../../../documents/people/steps';

/** As many words of the whole book's speech are mixed into each person's, so that a few speeches prove little. */
const PRIOR_WORDS = 400;
/** Enough of a speech to know its voice by. */
const MAX_SPEECH_LENGTH = 300;
const QUOTED = /^.*?["“‘'«—]|["”»].*?(?:["“«]|$)/gs;

class Tally {
  total = 0;
  private readonly own = new Map<Person, number>();

  add(person: Person, times = 1): void {
    this.total += times;
    this.own.set(person, this.of(person) + times);
  }

  of(person: Person): number {
    return this.own.get(person) ?? 0;
  }
}

/** What a first reading shows of the whole book: who uses which words, and whom each role stands for. */
export class Habits {
  private readonly spoken = new Tally();
  private readonly wordsOfStep: (readonly Tally[] | undefined)[];
  private readonly roles = new Map<Person, Tally>();
  /** Whose each step was found to be. A step is left out when it is compared with the others. */
  private readonly people: readonly Person[];
  private readonly voices: (Map<Person, number> | undefined)[] = [];

  constructor(
    private readonly steps: readonly Step[],
    private readonly cast: Cast,
    chances: readonly Chances[],
  ) {
    this.people = chances.map((own) => likeliest(own) ?? NOBODY);
    const words = new Map<string, Tally>();
    this.wordsOfStep = steps.map(({ isSpeech, text, lead }, index) => {
      const own = this.people[index] ?? NOBODY;
      const role = lead && cast.people.get(lead);
      if (role?.isRole) tallyIn(this.roles, role).add(own);
      if (!isSpeech) return undefined;
      const said = text.slice(0, MAX_SPEECH_LENGTH).replace(QUOTED, ' ').toLowerCase();
      const tallies = Array.from(new Set(said.match(/[a-zà-ÿ'’]+|[?!]/g)), (word) => tallyIn(words, word));
      for (const tally of tallies) tally.add(own);
      this.spoken.add(own, tallies.length);
      return tallies;
    });
  }

  /** From −1 to 1: how much a speech sounds like a person's others. */
  voiceOf(index: number, person: Person): number {
    const known = (this.voices[index] ??= new Map<Person, number>());
    const voice = known.get(person) ?? (person === NOBODY ? 0 : this.compare(index, person));
    known.set(person, voice);
    return voice;
  }

  private compare(index: number, person: Person): number {
    const [words = [], own] = [this.wordsOfStep[index], Number(this.people[index] === person)];
    const said = this.spoken.of(person) - own * words.length;
    let odds = 0;
    for (const word of words) {
      const usual = (word.total - 1) / this.spoken.total;
      if (usual > 0) odds += Math.log((word.of(person) - own + PRIOR_WORDS * usual) / (said + PRIOR_WORDS) / usual);
    }
    return Math.tanh(odds / 6);
  }

  /** The share of the other steps that begin with this one's role which went to a person. */
  shareOfRole(index: number, person: Person): number {
    const lead = this.steps[index]?.lead;
    const tally = lead && this.roles.get(this.cast.people.get(lead) ?? NOBODY);
    return tally ? (tally.of(person) - Number(this.people[index] === person)) / tally.total : 0;
  }
}

function tallyIn<Key>(tallies: Map<Key, Tally>, key: Key): Tally {
  const tally = tallies.get(key) ?? new Tally();
  tallies.set(key, tally);
  return tally;
}
