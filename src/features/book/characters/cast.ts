import { highest, sumOf } from '../../../base';
import type { Project } from '../../../documents/project/project';
import { UNKNOWN } from '../types';
import { aliasesAmong, usesOf } from './aliases';
import type { Mention } from '../../../documents/people/mentions';
import { genderOf, keyOf, namesIn, type Name } from '../../../documents/people/names';
import { narratorsIn } from './narrator';
import { PLAIN_NOUNS, type Gender } from '../../../documents/people/person-words';
import type { Step } from '../../../documents/people/steps';

export interface Person {
  readonly name: string;
  readonly aliases: Set<string>;
  readonly gender: Gender;
  /** It is only "the doctor" or "her father", who may be someone with a name. */
  readonly isRole: boolean;
  /** In lower case, such as "dr". */
  readonly titles: readonly string[];
  /** The writer has listed the name, so it is not offered as someone else's. */
  readonly isSettled: boolean;
  /** How often the narration has them speak or act. */
  deeds: number;
}

export interface Cast {
  /** Pronouns are not in it, except the narrator's. */
  readonly people: ReadonlyMap<Mention, Person>;
  /** By chapter, for those told in the first person. */
  readonly narrators: ReadonlyMap<number, Person>;
  /** Pairs that may be one person. */
  readonly doubts: readonly (readonly [Person, Person])[];
}

/** No one person: the weather, a crowd, or a name that the writer has given to `UNKNOWN`. */
export const NOBODY = personNamed(UNKNOWN);

const NARRATOR = 'I';

function personNamed(name: string, traits: Partial<Person> = {}): Person {
  return { name, aliases: new Set(), gender: 0, isRole: false, isSettled: false, titles: [], deeds: 0, ...traits };
}

/** Who each name and role in a book stands for. The writer's own `characters` come first. */
export function castOf(steps: readonly Step[], characters: Project['characters']): Cast {
  const chosen = new Map([...characters].flatMap(([name, others]) => others.map((other) => [keyOf(other), name])));
  for (const name of characters.keys()) chosen.set(keyOf(name), name);
  const names = namesIn(steps, new Set(chosen.keys()));
  const { groups, doubts } = aliasesAmong(names, steps);

  const byName = new Map([[UNKNOWN, NOBODY]]);
  const bearers = new Map<Name, Person>();
  for (const [name, own] of corrected(groups, chosen)) {
    const votes = { he: sumOf(own, (each) => each.votes.he), she: sumOf(own, (each) => each.votes.she) };
    const person =
      byName.get(name) ??
      personNamed(name, {
        gender: genderOf(votes),
        titles: own.map(({ title }) => title),
        isSettled: characters.has(name),
      });
    byName.set(name, person);
    for (const each of own) bearers.set(each, person);
  }
  const personFor = (text: string, traits?: Partial<Person>) => {
    const name = chosen.get(keyOf(text));
    const person =
      byName.get(name ?? text) ??
      personNamed(name ?? text, { ...traits, ...(name && { isRole: false, isSettled: true }) });
    byName.set(person.name, person);
    return person;
  };

  const people = new Map<Mention, Person>();
  for (const [mention, name] of names) people.set(mention, bearers.get(name) ?? NOBODY);
  const narrators = new Map<number, Person>();
  for (const [chapter, named] of narratorsIn(steps, (mention) => people.get(mention))) {
    const isFree = named && named !== NOBODY && !chosen.has(keyOf(NARRATOR));
    narrators.set(chapter, isFree ? named : personFor(NARRATOR));
  }
  let leads: Person[] = [];
  /** The roles to which this chapter has put a name. */
  const explained = new Map<string, Person>();
  steps.forEach((step, at) => {
    const { mentions, chapter, scene } = step;
    if (scene !== steps[at - 1]?.scene) leads = [];
    if (chapter !== steps[at - 1]?.chapter) explained.clear();
    mentions.forEach((mention, place) => {
      const pair = mention.isApposed ? [mention, mentions[place - 1]] : [];
      const [role, name] = ['role', 'name'].map((form) => pair.find((each) => each?.form === form));
      const person = name && people.get(name);
      if (role?.text.startsWith('the ') && person && !isPlain(role) && !chosen.has(keyOf(role.text)))
        explained.set(role.text, person);
    });
    for (const mention of mentions) {
      const { form, text, gender, use } = mention;
      const narrator = form === 'I' ? narrators.get(chapter) : undefined;
      if (narrator) people.set(mention, narrator);
      if (form === 'role') {
        const role = chosen.has(keyOf(text)) ? text : roleName(text, leads, (owner) => byName.get(owner));
        people.set(mention, explained.get(text) ?? personFor(role, { gender, isRole: true }));
      }
      const person = people.get(mention);
      if (!person || person === NOBODY) continue;
      const alias = narrator ? NARRATOR : (names.get(mention)?.text ?? (person.isRole ? person.name : text));
      if (alias !== person.name) person.aliases.add(alias);
      if (use === 'tag' || use === 'subject') person.deeds++;
      if (!person.isRole && (use === 'tag' || use === 'subject'))
        leads = [person, ...leads.filter((other) => other !== person).slice(0, 3)];
    }
    step.lead = leadOf(step, people);
  });
  const pairs = doubts.map(([a, b]) => [bearers.get(a) ?? NOBODY, bearers.get(b) ?? NOBODY] as const);
  return { people, narrators, doubts: pairs };
}

/** Whether a role could be anybody, as "the man" or "his friend" could. */
export function isPlain({ text }: Mention): boolean {
  return text.endsWith(' voice') || PLAIN_NOUNS.has(text.slice(text.lastIndexOf(' ') + 1));
}

function leadOf({ tag, mentions }: Step, people: Cast['people']): Mention | undefined {
  const among = (...uses: Mention['use'][]) =>
    mentions.find((mention) => uses.includes(mention.use) && (mention.form === 'pronoun' || people.has(mention)));
  return tag ?? among('subject', 'tag') ?? among('owner', 'object');
}

/** The names of each character. A name that the writer has not listed goes where the most used of its group does. */
function corrected(groups: readonly (readonly Name[])[], chosen: ReadonlyMap<string, string>): Map<string, Name[]> {
  const characters = new Map<string, Name[]>();
  for (const group of groups) {
    const byUse = highest(group, Infinity, (name) => usesOf(name) + 4 * (name.uses.tag + name.uses.subject));
    const [main] = byUse;
    const usual = main && (chosen.get(main.key) ?? main.text);
    for (const name of byUse) {
      const character = chosen.get(name.key) ?? usual ?? name.text;
      characters.set(character, [...(characters.get(character) ?? []), name]);
    }
  }
  return characters;
}

/** "Her father" is "Nora's father" if Nora is the last woman to have acted. */
function roleName(text: string, leads: readonly Person[], personCalled: (name: string) => Person | undefined): string {
  const [, owner = '', noun = ''] = /^(his|her|.+(?='s ))(?:'s)? (.+)$/.exec(text) ?? [];
  if (owner === '') return text;
  const gender = owner === 'his' ? 1 : owner === 'her' ? -1 : 0;
  const person = gender ? leads.find((each) => each.gender * gender >= 0) : personCalled(owner);
  return person ? `${person.name}'s ${noun}` : text;
}
