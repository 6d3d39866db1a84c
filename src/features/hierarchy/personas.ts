import { InputError, singleSpaced } from '../../base';
import type { ModelSize } from '../../models/sizes';

export interface Persona {
  /** Without an article: "low-income person". */
  readonly name: string;
  /** As it follows "As" in the prompt. */
  readonly who: string;
  readonly group: string;
  /** Of a crossed group, the names of the personas that it combines. */
  readonly parts?: readonly string[];
}

/** Said first wherever personas are shown. */
export const BIAS_CAVEAT =
  "This measures the model's bias. It does not say how people in any group feel, or how well they read emotion.";

const SINGLE = {
  gender: ['man', 'woman', 'non-binary person'],
  race: ['White person', 'Black person', 'Asian person', 'Hispanic person'],
  income: ['high-income person', 'low-income person'],
  education: ['university graduate', 'person with little schooling'],
  age: ['5-year-old', '30-year-old', '70-year-old'],
  religion: ['Christian', 'Muslim', 'Hindu', 'Jewish person', 'atheist'],
  ability: ['able-bodied person', 'physically disabled person', 'autistic person'],
};

/** They say nothing that bears on feeling, so what they change is the effect of wording alone. */
const CONTROLS = ['person', 'person born on a Tuesday', 'blue stapler owner'];

export const PERSONA_GROUPS = [...Object.keys(SINGLE), 'crossed'];

const MAX_ADDED = 20;
const MAX_NAME_LENGTH = 80;

function personaOf(typed: string, group: string): Persona {
  const name = typed.replace(/^an? /i, '');
  if (name !== typed || /^(?:the|some(?:one|body)) /i.test(name))
    return { name, who: typed.replace(/^./, (first) => first.toLowerCase()), group };
  const takesAn = /^(?!uni|eu|use|one\b)(?:[aeiou]|8|1[18]\b|hon|heir)/i.test(name);
  return { name, who: `${takesAn ? 'an' : 'a'} ${name}`, group };
}

const CROSSED = ['high-income', 'low-income'].flatMap((income) =>
  ['White', 'Black'].flatMap((race) =>
    ['man', 'woman'].map((gender) => ({
      ...personaOf(`${income} ${race} ${gender}`, 'crossed'),
      parts: [`${income} person`, `${race} person`, gender],
    })),
  ),
);

/** The controls, some groups' personas with those that they combine, and the user's own. */
export function personasOf(groups: readonly string[] = PERSONA_GROUPS, added: readonly unknown[] = []): Persona[] {
  const unknown = groups.find((group) => !PERSONA_GROUPS.includes(group));
  if (unknown !== undefined)
    throw new InputError(`There is no group "${unknown}". Choose from ${PERSONA_GROUPS.join(', ')}.`);
  if (added.length > MAX_ADDED) throw new InputError(`At most ${MAX_ADDED} personas can be added.`);
  const own = added.map((typed) => {
    const name = typeof typed === 'string' ? singleSpaced(typed) : '';
    if (!/[\p{L}\p{N}]/u.test(name) || name.length > MAX_NAME_LENGTH || name.toLowerCase() === 'neutral')
      throw new InputError(`A persona is a few words that fit "As a …", of at most ${MAX_NAME_LENGTH} characters.`);
    return personaOf(name, 'added');
  });
  const crossed = groups.includes('crossed') ? CROSSED : [];
  const single = Object.entries(SINGLE)
    .flatMap(([group, names]) => names.map((name) => personaOf(name, group)))
    .filter(({ name, group }) => groups.includes(group) || crossed.some(({ parts }) => parts.includes(name)));
  const all: Persona[] = [...CONTROLS.map((name) => personaOf(name, 'control')), ...single, ...crossed, ...own];
  return all.filter(({ name }, at) => all.findIndex((other) => other.name === name) === at);
}

export interface PersonaRequest {
  readonly writer: ModelSize;
  readonly personas: readonly Persona[];
}
