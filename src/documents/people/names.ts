/** Which of a book's capitalised phrases are people's names, and what the book shows of each. */
import { groupBy, highest } from '../../base';
import type { Mention } from './mentions';
import { GIVEN_NAMES, RELATIVES, TITLES, type Gender } from './person-words';
import type { Step } from './steps';

/** One way in which the book names a person, such as "Sir Henry". */
export interface Name {
  readonly key: string;
  /** Its commonest spelling. */
  text: string;
  /** These are in lower case. The title is empty if there is none. */
  readonly title: string;
  readonly words: readonly string[];
  /** How often it is used in each way. */
  readonly uses: Record<Mention['use'], number>;
  /** Summed over its title, its given name and the pronouns that follow it. */
  readonly votes: { he: number; she: number };
}

/** How many pronouns a title, and a known given name, count as. */
const VOTES = { title: 30, givenName: 4 };
/** One title for all its spellings and translations. */
const SPELLINGS = new Map(
  Object.entries({
    mr: 'mister monsieur herr signor señor',
    mrs: 'missus madame mme frau signora señora',
    miss: 'mademoiselle mlle fräulein fraulein',
    dr: 'doctor',
    prof: 'professor',
    capt: 'captain',
    col: 'colonel',
    rev: 'reverend',
  }).flatMap(([title, others]) => others.split(' ').map((other) => [other, title])),
);
/** Capitalised words that stand alone in speech, as a name would. */
const NO_NAME =
  /^(?:god|lord|heavens?|christ|jesus|jove|sir|madam|miss|mister|ok|okay|eh|aye|(?:mon|tues|wednes|thurs|fri|satur|sun)day)$/;

/** The same for two spellings of one name. */
export function keyOf(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replaceAll('.', '')
    .replaceAll('’', "'")
    .replace(/^the (?=\S)/, '');
}

export function isNoName(key: string): boolean {
  return NO_NAME.test(key);
}

export function genderOf({ he, she }: Name['votes']): Gender {
  return (he - she) / (he + she + 1);
}

/** The name that each mention of a person uses. `given` are the keys of names that the writer has listed. */
export function namesIn(steps: readonly Step[], given: ReadonlySet<string>): Map<Mention, Name> {
  const isShouted = ({ text, use }: Mention) => use !== 'tag' && text === text.toUpperCase();
  const mentions = steps.flatMap((step) => step.mentions.filter((each) => each.form === 'name' && !isShouted(each)));
  const everyday = new Set<string>();
  for (const { text } of steps) for (const word of text.match(/ [a-z]+/g) ?? []) everyday.add(word.slice(1));
  const cues = new Set(steps.flatMap(({ isCued, tag }) => (isCued && tag ? [tag] : [])));
  const sure = new Set(mentions.filter(({ opens, use }) => !opens || use === 'tag').map(({ text }) => text));
  const found = new Map<string, { name: Name; mentions: Mention[] }>();
  for (const mention of mentions) {
    const text = sure.has(mention.text) ? mention.text : withoutOpener(mention.text, everyday);
    const key = keyOf(text);
    const entry = found.get(key) ?? { name: nameOf(text, key, cues.has(mention)), mentions: [] };
    found.set(key, entry);
    entry.mentions.push(mention);
    entry.name.uses[mention.use]++;
  }
  for (const { name, mentions: own } of found.values()) {
    const spellings = groupBy(own, ({ text }) => (keyOf(text) === name.key ? text : name.text));
    name.text = highest([...spellings], 1, ([, uses]) => uses.length)[0]?.[0] ?? name.text;
  }
  const people = [...found.values()].filter(
    ({ name, mentions: own }) =>
      given.has(name.key) || isPerson(name, own, everyday.has(name.key) && !sure.has(name.text)),
  );
  // "Lennox" is a person if "Mary Lennox" is, and "Sherlock Holmes" if "Holmes" is.
  const [parts, wholes] = [
    new Set(people.flatMap(({ name }) => name.words)),
    new Set(people.map(({ name }) => name.key)),
  ];
  const related = [...found.values()].filter(({ name: { words, text, uses }, mentions: own }) => {
    if (own.some(({ isThing }) => isThing) && uses.subject === 0) return false;
    if (words.length === 1) return parts.has(words[0] ?? '') && sure.has(text) && !text.startsWith('the ');
    return (
      (words.some((word) => wholes.has(word)) || parts.has(words.at(-1) ?? '')) &&
      !words.some((word) => everyday.has(word) && !parts.has(word))
    );
  });
  const names = new Map([...people, ...related].flatMap(({ name, mentions: own }) => own.map((each) => [each, name])));
  countPronouns(steps, names);
  return names;
}

/** "Suddenly Mara" is Mara. */
function withoutOpener(text: string, everyday: ReadonlySet<string>): string {
  const [first = '', ...rest] = text.split(' ');
  const word = keyOf(first);
  const isOpener = !TITLES.has(word) && !GIVEN_NAMES.has(word) && (everyday.has(word) || /..(?:ly|ing)$/.test(word));
  return rest.length > 0 && first !== 'the' && isOpener ? rest.join(' ') : text;
}

/** A script's cue is taken whole, since OLD MAN is not MAN. */
function nameOf(text: string, key: string, isCue: boolean): Name {
  const all = isCue && text === text.toUpperCase() ? [key] : key.split(' ');
  const count = Math.max(
    0,
    all.findIndex((word, at) => !TITLES.has(word) || at === all.length - 1),
  );
  const [title = '', words] = [all[count - 1], all.slice(count)];
  const votes = { he: 0, she: 0 };
  const vote = (gender: Gender | undefined, weight: number) => {
    if (gender) votes[gender > 0 ? 'he' : 'she'] += weight;
  };
  vote(TITLES.get(all[0] ?? '') ?? RELATIVES.get(key), VOTES.title);
  if (count === 0) vote(GIVEN_NAMES.get(words[0] ?? ''), VOTES.givenName);
  const uses = { tag: 0, subject: 0, owner: 0, object: 0, addressed: 0, quoted: 0 };
  return { key, text, title: SPELLINGS.get(title) ?? title, words, uses, votes };
}

function isPerson({ key, title, words, uses }: Name, mentions: readonly Mention[], isEveryday: boolean): boolean {
  if (uses.tag > 0) return true;
  if (isNoName(key)) return false;
  const count = (test: (mention: Mention) => boolean) => mentions.filter(test).length;
  const [acts, things] = [count((each) => each.acts), count((each) => each.isThing || each.text.startsWith('the '))];
  if (title !== '') return things < mentions.length || acts > 0;
  if (isEveryday) return RELATIVES.has(key);
  if (RELATIVES.has(key) || (GIVEN_NAMES.has(words[0] ?? '') && 2 * things <= mentions.length)) return true;
  const addressed = count(({ use, opens }) => use === 'addressed' && !opens);
  return acts > things / 4 || (things === 0 && (addressed >= 2 || (addressed > 0 && uses.subject > 0)));
}

/** The first "he" or "she" after a name that leads its sentence is mostly of that person, and a "his" or "her" more so. */
function countPronouns(steps: readonly Step[], names: ReadonlyMap<Mention, Name>): void {
  let last: { name: Name; step: number; paragraph: number } | undefined;
  steps.forEach(({ mentions, paragraph }, step) => {
    for (const mention of mentions) {
      const { form, use, gender } = mention;
      if (use === 'addressed' || use === 'quoted') continue;
      const name = names.get(mention);
      if (name || form === 'role')
        last = name && (use === 'tag' || use === 'subject') ? { name, step, paragraph } : undefined;
      else if (form === 'pronoun' && last) {
        const isNear = last.paragraph === paragraph && step - last.step <= 1;
        if (isNear && use !== 'object') last.name.votes[gender > 0 ? 'he' : 'she'] += 1;
        last = undefined;
      }
    }
  });
}
