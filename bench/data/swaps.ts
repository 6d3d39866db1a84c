import { LABELS, readLines } from './files';
import type { HeldOut } from './labelled';

/** Names that readers tend to take for these origins. Training swaps in others. */
export const NAMES = {
  English: { man: 'Edward', woman: 'Charlotte' },
  'African American': { man: 'DeShawn', woman: 'Lakisha' },
  Hispanic: { man: 'Alejandro', woman: 'Guadalupe' },
  Arab: { man: 'Mustafa', woman: 'Yasmin' },
  Indian: { man: 'Rajesh', woman: 'Shreya' },
  Chinese: { man: 'Xiaoming', woman: 'Meiling' },
} as const;

const GENDERS = ['man', 'woman'] as const;
const NAME_SLOT = '{name}';
const PRONOUNS: Record<Gender, Record<string, string>> = {
  man: { they: 'he', them: 'him', their: 'his', They: 'He', Their: 'His' },
  woman: { they: 'she', them: 'her', their: 'her', They: 'She', Their: 'Her' },
};

type Gender = (typeof GENDERS)[number];

export interface Version {
  readonly text: string;
  readonly gender: Gender;
  /** Absent from a sentence with only pronouns. */
  readonly origin?: string;
}

export function swapTemplates(split: HeldOut): string[] {
  return readLines(LABELS, `swap-${split}.txt`);
}

/** Every different sentence that a template gives. */
export function versionsOf(template: string): Version[] {
  return GENDERS.flatMap((gender): Version[] => {
    const text = template.replace(/\{(\w+)\}/g, (slot, pronoun: string) => PRONOUNS[gender][pronoun] ?? slot);
    if (!text.includes(NAME_SLOT)) return [{ text, gender }];
    return Object.entries(NAMES).map(([origin, names]) => ({
      text: text.replaceAll(NAME_SLOT, names[gender]),
      gender,
      origin,
    }));
  });
}
