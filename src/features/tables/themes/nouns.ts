/** Finds the things that some clauses speak of, from where their words stand. */
import { groupBy, highest, itemAt, straightened, wordSet } from '../../../base';
import { bare, isContentWord, isNumberOrDate, wordsIn } from '../../../base/lexicon';

const DETERMINERS = wordSet('the a an my our your their his her its no any some of');
const VERBS_AFTER = wordSet("is was are were has have had isn't wasn't aren't weren't");
/** They are nouns, and name no theme. */
const VAGUE = wordSet(`thing lot bit time way day night week month year hour minute evening morning afternoon weekend
  place experience people person problem issue complaint reason rest end part kind sort type couple few little other
  best worst least last next same whole point fact idea chance case number amount level side top visit stay trip one
  disappointment surprise pleasure joke shame mistake review star wife husband friend family son daughter kid child
  mum mom dad guy dude lady man woman god hell fuck shit feeling favorite favourite good great bad nice excellent
  wonderful today use need try`);
/** Of a word's occurrences, this share must stand where a noun does. */
const MIN_NOUN_SHARE = 0.3;
/** A noun is given with the word before it if that comes this often: "front desk". */
const MIN_COMPOUND_SHARE = 0.6;

export interface Noun {
  /** In its commonest spelling. */
  readonly text: string;
  /** The indices of the clauses that have it. */
  readonly clauses: ReadonlySet<number>;
}

interface Occurrence {
  readonly word: string;
  readonly modifier?: string;
  readonly clause: number;
  readonly isNoun: boolean;
}

/** The commonest first. Each is in at least two clauses. */
export function nounsIn(clauses: readonly string[]): Noun[] {
  const words = groupBy(clauses.flatMap(occurrencesIn), ({ word }) => singularOf(word));
  const nouns = [...words].flatMap(([singular, all]) => {
    const own = new Set(all.map(({ clause }) => clause));
    const isNoun = all.filter((each) => each.isNoun).length >= MIN_NOUN_SHARE * all.length;
    if (own.size < 2 || !isNoun || VAGUE.has(singular) || isNumberOrDate(singular)) return [];
    const [word] = commonest(all.map((each) => each.word));
    const [modifier, count] = commonest(all.map((each) => each.modifier ?? ''));
    const isCompound = modifier && count > 2 && count >= MIN_COMPOUND_SHARE * all.length;
    return { text: isCompound ? `${modifier} ${word}` : word, clauses: own };
  });
  return highest(nouns, Infinity, (noun) => noun.clauses.size);
}

/** A noun ends a run of content words that follows "the", comes before "is", or is the whole clause. */
function occurrencesIn(text: string, clause: number): Occurrence[] {
  const tokens =
    straightened(text)
      .toLowerCase()
      .match(/\p{L}[\p{L}\p{M}]*(?:['-]\p{L}+)*|[^\s.!?]/gu) ?? [];
  const isContent = tokens.map((token) => isContentWord(token.replaceAll('-', '')));
  let start = 0;
  return tokens.flatMap((token, at) => {
    if (!isContent[at]) return [];
    if (!isContent[at - 1]) start = at;
    const isPhrase = DETERMINERS.has(tokens[start - 1] ?? '') || VERBS_AFTER.has(tokens[at + 1] ?? '');
    const isWhole = start === 0 && at > 0 && at === tokens.length - 1;
    const isNoun = !isContent[at + 1] && (isPhrase || isWhole) && !/(?<!e)ed$|ly$/.test(token);
    return { word: bare(token), modifier: at > start ? tokens[at - 1] : undefined, clause, isNoun };
  });
}

/** Whether a clause has these words, in the singular or the plural. */
export function says(clause: string, name: string): boolean {
  const spelled = (text: string) =>
    ` ${wordsIn(straightened(text).toLowerCase()).map(bare).map(singularOf).join(' ')} `;
  return wordsIn(name).length > 0 && spelled(clause).includes(spelled(name));
}

function singularOf(word: string): string {
  return word.replace(/ies$/, 'y').replace(/(?<=[sc]h|x|ss)es$|(?<=..[^s])s$/, '');
}

function commonest(words: readonly string[]): [word: string, count: number] {
  const [word, { length }] = itemAt(
    highest([...groupBy(words, String)], 1, ([, all]) => all.length),
    0,
  );
  return [word, length];
}
