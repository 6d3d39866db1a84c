/** Which of a book's names are of one person. */
import { groupBy, highest, sum, sumOf } from '../../../base';
import type { Mention } from '../../../documents/people/mentions';
import { genderOf, type Name } from '../../../documents/people/names';
import type { Step } from '../../../documents/people/steps';

/** These go before a given name, as well as before a surname. */
const FAMILIAR =
  /^(?:sir|lady|lord|dame|miss|master|mistress|mester|aunt\w*|uncle|cousin|king|queen|princes?s?|sister|brother)$/;
const MARRIED = /^(?:mrs|madam|lady)$/;
const CLASHES = [
  [/^miss$/, /^mrs$/],
  [/^master$/, /^mr$/],
  [/^miss$/, /^(?:capt|col|major|general|rev)$/],
] as const;
/** A short name goes to one of several who bear it only if the book names that one so many times as often. */
const DOMINANCE = 3;
/** Two names are of two people if they meet this often, and in this share of the rarer one's uses. */
const MEETINGS = { count: 2, share: 0.08 };

export function usesOf({ uses }: Name): number {
  return sum(Object.values(uses));
}

/** Someone who is only spoken of counts for little. */
function presenceOf(group: readonly Name[]): number {
  return sumOf(group, (name) => usesOf(name) - 0.8 * (name.uses.quoted + name.uses.addressed));
}

export interface Aliases {
  /** Each person's names. */
  readonly groups: readonly (readonly Name[])[];
  /** Names that may be of one person, though the book does not make it plain. */
  readonly doubts: readonly (readonly [Name, Name])[];
}

export function aliasesAmong(names: ReadonlyMap<Mention, Name>, steps: readonly Step[]): Aliases {
  const all = [...new Set(names.values())];
  const groups = new Map(all.map((name) => [name, [name]]));
  const groupOf = (name: Name) => groups.get(name) ?? [];
  const meetings = meetingsIn(steps, names);
  const doubts: [Name, Name][] = [];

  const meetingsOf = (a: readonly Name[], b: readonly Name[]) =>
    sumOf(a, (one) => sumOf(b, (other) => meetings.get(one)?.get(other) ?? 0));
  const areTwo = (a: readonly Name[], b: readonly Name[]) => {
    const gender = (group: readonly Name[]) =>
      genderOf({ he: sumOf(group, ({ votes }) => votes.he), she: sumOf(group, ({ votes }) => votes.she) });
    const has = (group: readonly Name[], pattern: RegExp) => group.some(({ title }) => pattern.test(title));
    return (
      gender(a) * gender(b) < -0.25 ||
      CLASHES.some(([one, other]) => (has(a, one) && has(b, other)) || (has(a, other) && has(b, one))) ||
      meetingsOf(a, b) >= Math.max(MEETINGS.count, MEETINGS.share * Math.min(sumOf(a, usesOf), sumOf(b, usesOf)))
    );
  };
  /** Gives a name to the one person, among those with some other names, who can bear it. */
  const join = (name: Name, others: readonly Name[] = [], isPlain?: (group: readonly Name[]) => boolean) => {
    const own = groupOf(name);
    const possible = [...new Set(others.map(groupOf))].filter((group) => group !== own && !areTwo(own, group));
    const [best, second] = highest(possible, 2, presenceOf);
    if (!best?.[0]) return false;
    if (isPlain?.(best) === false || (second && presenceOf(best) < DOMINANCE * presenceOf(second))) {
      // The one who is named most may be the daughter, and the runner-up the mother.
      for (const group of [best, second ?? []])
        if (group[0] && meetingsOf(own, group) === 0) doubts.push([name, group[0]]);
      return true;
    }
    best.push(...own);
    for (const each of own) groups.set(each, best);
    return true;
  };

  const byUse = highest(all, Infinity, usesOf);
  const [full, short] = [
    byUse.filter(({ words }) => words.length > 1),
    byUse.filter(({ words }) => words.length === 1),
  ];
  const [first, last] = [({ words }: Name) => words[0], ({ words }: Name) => words.at(-1)];
  const [byFirst, byLast, byWord] = [groupBy(full, first), groupBy(full, last), groupBy(short, first)];
  for (const name of full)
    join(
      name,
      byFirst.get(first(name))?.filter((other) => last(other) === last(name)),
    );
  const bare = short.filter(({ title }) => title === '');
  const surnames = new Set(bare.filter((name) => !join(name, byFirst.get(first(name)))));
  for (const name of short.filter(({ title }) => title !== '')) {
    const word = first(name);
    join(
      name,
      byWord.get(word)?.filter(({ title }) => title === name.title),
    );
    const alone = byWord.get(word)?.filter(({ title }) => title === '') ?? [];
    const hasSurname = byLast.has(word) || byWord.get(word)?.some(({ title }) => title && !FAMILIAR.test(title));
    if (FAMILIAR.test(name.title) && join(name, [...(byFirst.get(word) ?? []), ...(hasSurname ? [] : alone)])) continue;
    const bearers = byLast.get(word) ?? [];
    if (
      join(
        name,
        bearers.filter(({ title }) => title === name.title),
      )
    )
      continue;
    // Mrs. Lennox may be Mary Lennox's mother, and Dr. Craven the cousin of Mr. Archibald Craven.
    const isUntitled = (group: readonly Name[]) => group.every(({ title }) => !title || FAMILIAR.test(title));
    join(name, bearers, (group) => !MARRIED.test(name.title) && isUntitled(group));
  }
  for (const name of surnames) {
    const bearers = [...(byLast.get(first(name)) ?? []), ...(byWord.get(first(name)) ?? [])];
    // A surname alone is mostly a man's, unless the pronouns say otherwise.
    const men = bearers.filter(({ votes }) => genderOf(votes) > -0.5);
    if (!join(name, men)) join(name, bearers, () => genderOf(name.votes) < -0.5);
  }
  return { groups: [...new Set(groups.values())], doubts: doubts.filter(([a, b]) => groupOf(a) !== groupOf(b)) };
}

/** How often each two names are plainly of two people: in one sentence of narration, or speaking in turn. */
function meetingsIn(steps: readonly Step[], names: ReadonlyMap<Mention, Name>): Map<Name, Map<Name, number>> {
  const meetings = new Map<Name, Map<Name, number>>();
  const count = (a: Name, b: Name) => {
    const own = meetings.get(a) ?? new Map<Name, number>();
    meetings.set(a, own.set(b, (own.get(b) ?? 0) + 1));
  };
  const meet = (a?: Name, b?: Name) => {
    if (!a || !b || a === b) return;
    count(a, b);
    count(b, a);
  };
  let before: Step | undefined;
  for (const step of steps) {
    const speaker = step.tag && names.get(step.tag);
    if (step.isSpeech && before?.tag && before.lastParagraph === step.paragraph - 1)
      meet(speaker, names.get(before.tag));
    if (step.isSpeech) before = step;
    let last: Name | undefined;
    for (const mention of step.mentions) {
      const name = names.get(mention);
      if (mention.use === 'addressed') meet(speaker, name);
      else if (name && mention.use !== 'quoted') {
        meet(last, name);
        last = name;
      }
    }
  }
  return meetings;
}
