/** Who is in a scene. The rules for a book's names wait for evidence that a few sentences seldom give, so more are added. */
import { groupBy, highest, sumOf, wordSet } from '../../base';
import { isContentWord, isNumberOrDate, wordsIn } from '../../base/lexicon';
import type { Mention } from '../../documents/people/mentions';
import { isNoName, namesIn } from '../../documents/people/names';
import { GIVEN_NAMES } from '../../documents/people/person-words';
import type { Step } from '../../documents/people/steps';
import { NARRATOR } from './types';

/** Nouns that start a sentence with no article, and then act as a person would: "Rain soaked her coat." */
const SCENERY = wordSet(`rain snow sleet hail frost ice fog mist wind thunder lightning weather cloud clouds smoke steam
  dust ash sand mud water waves fire flames heat cold air sun light lights sunlight moonlight daylight darkness shadows stars
  dawn dusk morning afternoon evening night spring summer autumn winter time minutes hours days weeks months years silence
  music laughter applause noise voices footsteps bells traffic cars blood sweat tears pain fear panic anger relief shame
  guilt grief sleep breakfast lunch dinner supper tea coffee wine money work news word life death things people men women
  children birds gulls crows pigeons dogs leaves trees`);
const FEASTS = new Set(['christmas', 'easter', 'new year', 'halloween', 'thanksgiving']);
/** What follows one of these is mostly a place, a time or a label. */
const BEFORE_THING =
  /\b(?:to|for|of|on|by|towards?|until|till|since|before|after|and|was|is|marked|labell?ed|reads?|says|said|sp(?:oke|eaks?)) $|[^\p{L}] $/u;
const HYPHENATED = /\p{Lu}\p{Ll}+-\p{Lu}\p{Ll}+(?= (\p{Ll}+))/gu;
const VERB = new RegExp(
  String.raw`^(?:\p{Ll}{2,}(?:ed|s|ought|aught)|is|had|did|could|would|put|set|let|cut|shut|hid|took|left|went|came|got|` +
    'gave|made|kept|found|held|hung|ran|lay|laid|lit|met|paid|read|rang|rode|sent|slid|slept|stood|swept|threw|told|' +
    'woke|wore|wrote|drew|drove|ate|drank|broke|began|fell|lost|sold|stole|tore|dug|led|fed|spent|flew|swung|stuck)$',
  'u',
);

/** The narrator, and then the people of `steps`, the most named first. `around` has those steps and the text near them. */
export function peopleIn(steps: readonly Step[], around: readonly Step[]): string[] {
  const known = namesIn(around, new Set());
  const nameOf = (mention: Mention) => withoutTime(known.get(mention)?.text ?? mention.text);
  const everyday = new Set(around.flatMap(({ text }) => wordsIn(text)));
  const usesOf = groupBy(
    around.flatMap((step, at) => step.mentions.map((mention) => ({ mention, step, next: around[at + 1] }))),
    ({ mention }) => nameOf(mention),
  );
  const isPerson = (text: string, uses: readonly Use[]) => {
    const lower = text.toLowerCase();
    const isSure = uses.some(({ mention }) => !mention.opens || mention.use === 'tag' || mention.text !== text);
    const mayBePlural =
      /^\S+[^su]s$/.test(lower) && !GIVEN_NAMES.has(lower) && uses.length === 1 && !uses.some(hasCompany);
    if (!isSure && (SCENERY.has(lower) || mayBePlural)) return false;
    if (uses.some(({ mention }) => known.has(mention))) return true;
    if (
      isNoName(lower) ||
      isNumberOrDate(text) ||
      FEASTS.has(lower) ||
      text.startsWith('the ') ||
      text === text.toUpperCase()
    )
      return false;
    if (2 * sumOf(uses, ({ mention }) => Number(mention.isThing)) >= uses.length) return false;
    if (isSure)
      return uses.some((use) => /^(?:subject|owner)$/.test(use.mention.use) || isActing(use) || isDirectObject(use));
    const acting = uses.filter(isActing);
    return !everyday.has(lower) && (acting.length > 1 || acting.some(hasCompany));
  };
  const mentions = steps.flatMap((step) => step.mentions);
  const named = mentions.filter(({ form }) => form === 'name').map(nameOf);
  const names = [...groupBy(named, String)].flatMap(([text, own]) =>
    isPerson(text, usesOf.get(text) ?? []) ? own : [],
  );
  // These are never among the mentions.
  for (const { text } of steps)
    for (const [name, next = ''] of text.matchAll(HYPHENATED))
      if (isVerb(next) && !named.some((each) => each.includes(name))) names.push(name);
  const ranked = highest([...groupBy(names, String)], Infinity, ([, own]) => own.length).map(([name]) => name);
  return mentions.some(({ form }) => form === 'I') ? [NARRATOR, ...ranked] : ranked;
}

interface Use {
  readonly mention: Mention;
  readonly step: Step;
  readonly next?: Step;
}

function wordsAfter({ mention: { text }, step }: Use): string[] {
  return wordsIn(step.text.slice(step.text.indexOf(text) + text.length));
}

/** "Noor hid it", "Noor quietly hid it" or "Noor and Piet", but not "Upstairs, doors banged". */
function isActing(use: Use): boolean {
  const { mention, step } = use;
  if (mention.use === 'owner') return true;
  const isAfterTime = withoutTime(mention.text) !== mention.text;
  if ((mention.use !== 'subject' && !isAfterTime) || !step.text.includes(`${mention.text} `)) return false;
  const [first = '', second = ''] = wordsAfter(use);
  return isPaired(use) || isVerb(first.endsWith('ly') ? second : first);
}

function isVerb(word: string): boolean {
  return VERB.test(word) && (isContentWord(word) || /^(?:was|is|ha[sd]|did|.ould)$/.test(word));
}

function isDirectObject({ mention: { text, use }, step }: Use): boolean {
  return use === 'object' && !text.includes(' ') && !BEFORE_THING.test(step.text.slice(0, step.text.indexOf(text)));
}

/** "On Tuesday Helen left" is of Helen. */
function withoutTime(name: string): string {
  return name.replace(
    /^(?:(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun|Yester|To)day|Tonight|Afterwards?|Later|Meanwhile) /,
    '',
  );
}

function isPaired(use: Use): boolean {
  const [first, second = ''] = wordsAfter(use);
  return first === 'and' && /^\p{Lu}/u.test(second);
}

/** A second name is joined to it, or a "he" or "she" follows that may stand for it. */
function hasCompany(use: Use): boolean {
  const { mention, step, next } = use;
  const later = [...step.mentions.slice(step.mentions.indexOf(mention) + 1), ...(next?.mentions.slice(0, 1) ?? [])];
  return isPaired(use) || later.some(({ form }) => form === 'pronoun');
}
