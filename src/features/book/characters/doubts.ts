import { groupBy, highest, sumOf } from '../../../base';
import { isPlain, NOBODY, type Cast, type Person } from './cast';
import type { Chances } from './evidence';
import type { Step } from '../../../documents/people/steps';

/** A name, and the person whose it may be. */
export type Pair = readonly [Person, Person];

interface Link {
  readonly pair: Pair;
  readonly weight: number;
}

/** One name is offered as another's if they go together this often, and in this share of its links. */
const MIN_LINKS = { count: 3, share: 0.5 };

/**
 * Pairs that may be one person: those that the names leave open, a role that mostly stands for one character, and a name
 * to which one character answers.
 */
export function doubtsAbout(steps: readonly Step[], cast: Cast, chances: readonly Chances[]): Pair[] {
  const links = steps.flatMap(({ lead }, at): Link[] => {
    const role = lead && !isPlain(lead) ? cast.people.get(lead) : undefined;
    if (!role?.isRole) return [];
    return [...(chances[at] ?? [])].flatMap(([person, weight]) =>
      person === role ? [] : { pair: [role, person], weight },
    );
  });
  const conversing = new Map<Person, Set<Person>>();
  const speeches = steps.filter(({ isSpeech }) => isSpeech);
  const taggedIn = (step?: Step) => step?.tag && cast.people.get(step.tag);
  speeches.forEach((step, at) => {
    const next = speeches[at + 1];
    const [speaker, answerer] = [
      taggedIn(step),
      next?.paragraph === step.lastParagraph + 1 ? taggedIn(next) : undefined,
    ];
    const addressed = step.mentions.flatMap((each) => (each.use === 'addressed' && cast.people.get(each)) || []);
    if (answerer) links.push(...addressed.map((person): Link => ({ pair: [person, answerer], weight: 1 })));
    if (speaker)
      for (const other of [...addressed, answerer ?? NOBODY])
        conversing.set(speaker, (conversing.get(speaker) ?? new Set()).add(other));
  });
  const weightOf = (some: readonly Link[]) => sumOf(some, ({ weight }) => weight);
  const likely = [...groupBy(links, ({ pair }) => pair[0]).values()].flatMap((own) => {
    const [most = []] = highest([...groupBy(own, ({ pair }) => pair[1]).values()], 1, weightOf);
    return most[0] && weightOf(most) >= Math.max(MIN_LINKS.count, MIN_LINKS.share * weightOf(own))
      ? [most[0].pair]
      : [];
  });
  const named = cast.doubts
    .filter(([a, b]) => a.deeds > 0 && b.deeds > 0)
    .map(([a, b]): Pair => (a.deeds > b.deeds ? [b, a] : [a, b]));
  return [...named, ...likely].filter(
    ([a, b]) =>
      a !== b &&
      ![a, b].includes(NOBODY) &&
      !a.isSettled &&
      !b.isRole &&
      a.gender * b.gender > -0.25 &&
      !conversing.get(a)?.has(b) &&
      !conversing.get(b)?.has(a),
  );
}
