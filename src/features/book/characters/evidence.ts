import type { Person } from './cast';

/** How likely each person is to be the one. */
export type Chances = ReadonlyMap<Person, number>;

/** Takes the facts about one step's candidates, each by its name. The network adds them up, and training keeps them. */
export interface Ledger {
  /** `candidate` is an index, or `EVERYONE`. */
  add(fact: string, candidate: number, value: number): void;
}

export const EVERYONE = -1;

/** Smaller values are left out, which saves most of the work. */
const MIN_VALUE = 0.04;

/** The ways in which a fact can bear on a step's candidates. */
export class Evidence {
  constructor(
    private readonly candidates: readonly Person[],
    private readonly ledger: Ledger,
  ) {}

  /** A fact of the step itself. */
  holds(fact: string, value: number | boolean | undefined): void {
    if (Number(value) >= MIN_VALUE) this.ledger.add(fact, EVERYONE, Number(value));
  }

  points(fact: string, person: Person | undefined, value = 1): void {
    const candidate = person ? this.candidates.indexOf(person) : -1;
    if (candidate >= 0 && value >= MIN_VALUE) this.ledger.add(fact, candidate, value);
  }

  spreads(fact: string, chances: Chances | undefined): void {
    chances?.forEach((chance, person) => this.points(fact, person, chance));
  }

  rates(fact: string, valueOf: (person: Person) => number | boolean | undefined): void {
    this.candidates.forEach((person, candidate) => {
      const value = Number(valueOf(person));
      if (value >= MIN_VALUE) this.ledger.add(fact, candidate, value);
    });
  }

  /** Several facts at once, each a count from 0 up. */
  counts(facts: readonly string[], countsOf: (person: Person) => Float64Array): void {
    this.candidates.forEach((person, candidate) => {
      const counts = countsOf(person);
      for (let at = 0; at < counts.length; at++) {
        const count = counts[at] ?? 0;
        if (count >= MIN_VALUE) this.ledger.add(facts[at] ?? '', candidate, count / (1 + count));
      }
    });
  }
}
