/** Checks on person, tense and dialect. */
import { bare, isContentWord, isDialect, stemOf, wordsIn } from '../../base/lexicon';
import { swapsIn, type Check } from './checks';

const PRESENT = /\b(?:is|are|am|has|(?<!(?:to|ould|might|must|needs) )have|does|do)(?:n't)?\b|'(?:m|re|ve)\b/i;
const PAST = /\b(?:was|were|had|did|said)(?:n't)?\b/i;
const SPEAKER = /\b(?:i|im|me|my|myself|we|us|our|ourselves)\b/i;
const LISTENER = /\b(?:you|your|yourself)\b/i;
const THIRD_PERSONS = [/\b(?:he|him|his|himself)\b/i, /\b(?:she|her|herself)\b/i];

/** A speaker may step into a mail or a report, but not into a story that is told without one. Nobody is given a sex. */
export const keepsCast: Check = ({ text, neighbours, removing }, rewrite) => {
  const all = `${neighbours} ${text}`;
  const isAddress = removing || PRESENT.test(text) || SPEAKER.test(all) || LISTENER.test(all);
  const holds = (person: RegExp, mayCome: boolean, mayGo: boolean) =>
    person.test(rewrite) ? person.test(all) || mayCome : !person.test(text) || mayGo;
  return (
    holds(SPEAKER, isAddress, removing) &&
    holds(LISTENER, removing, removing) &&
    THIRD_PERSONS.every((person) => holds(person, false, false))
  );
};

/** Nobody takes another's place. */
export const keepsPersons: Check = ({ text, removing }, rewrite) => {
  const persons = removing ? THIRD_PERSONS : [SPEAKER, LISTENER, /\bthey\b/i, ...THIRD_PERSONS];
  const onlyIn = (one: string, other: string) => persons.some((person) => person.test(one) && !person.test(other));
  // "You lost it" must not become "We lost it".
  const changesSides = ({ from, to, rest }: ReturnType<typeof swapsIn>[number]) => {
    const [old = '', fresh = ''] = [from, to].map((words) => wordsIn(words).findLast((word) => !word.endsWith('ly')));
    const crosses = (SPEAKER.test(old) && LISTENER.test(fresh)) || (LISTENER.test(old) && SPEAKER.test(fresh));
    return crosses && /^ \p{L}/u.test(rest);
  };
  const doings = (of: string, who: string) =>
    Array.from(of.matchAll(new RegExp(String.raw`\b(?:${who}) (\S+)`, 'gi')), ([, verb]) => verb);
  const takesOver = (verb?: string) =>
    doings(text, 'you(?: people| lot| guys)?').includes(verb) && !doings(text, 'i|we').includes(verb);
  return (
    !(onlyIn(text, rewrite) && onlyIn(rewrite, text)) &&
    !doings(rewrite, 'i|we').some(takesOver) &&
    !swapsIn(text, rewrite).some(changesSides)
  );
};

export const keepsTense: Check = ({ text }, rewrite) =>
  swapsIn(text, rewrite).every(({ from, to }) => {
    const turns = (old: RegExp, fresh: RegExp) =>
      old.test(from) && !old.test(to) && fresh.test(to) && !fresh.test(text);
    const reinflects = (past: string, present: string) =>
      wordsIn(past).some(
        (verb) =>
          verb.endsWith('ed') && wordsIn(present).some((word) => word.endsWith('s') && stemOf(word) === stemOf(verb)),
      );
    return !turns(PAST, PRESENT) && !turns(PRESENT, PAST) && !reinflects(from, to) && !reinflects(to, from);
  });

/** Dialect may go with the remark that it is in. */
export const keepsOwnWords: Check = ({ text, rare, removing }, rewrite) => {
  const present = new Set(wordsIn(rewrite.toLowerCase()).flatMap((word) => [word, bare(word)]));
  return wordsIn(text.toLowerCase()).every((word, index, words) => {
    const wentWithRemark = removing && !present.has(words.slice(index + 1).find(isContentWord) ?? '');
    return (
      present.has(word) ||
      (!isDialect(word) && present.has(bare(word))) ||
      !(rare.has(word) || (isDialect(word) && !wentWithRemark))
    );
  });
};
