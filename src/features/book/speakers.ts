import type { Pronoun, Speech } from './speech';
import { UNKNOWN } from './types';

/** A paragraph, of speech or of narration. */
export interface Part extends Speech {
  readonly scene: number;
}

/** The character that each name stands for. */
type Cast = ReadonlyMap<string, string>;

/** Whoever has spoken or acted within this many paragraphs is taken to be present. */
const PRESENCE = 12;
const TITLES: readonly (readonly [RegExp, Pronoun])[] = [
  [/^(?:Mr|Sir|Lord|Uncle|Monsieur)\b|\b(?:man|boy|father)$/, 'he'],
  [/^(?:Mrs|Ms|Miss|Lady|Aunt|Madame?)\b|\b(?:woman|girl|mother)$/, 'she'],
];

/** What the book calls each character, where it is consistent: by a title, or in the paragraphs that name only them. */
export function pronounsOf(parts: readonly Speech[], cast: Cast): Map<string, Pronoun> {
  const votes = new Map<string, { he: number; she: number }>();
  for (const { tagged, actors, leaning } of parts) {
    const [character, another] = charactersAmong(tagged === undefined ? actors : [tagged], cast);
    if (character === undefined || another !== undefined) continue;
    const own = votes.get(character) ?? { he: 0, she: 0 };
    if (leaning !== 0) own[leaning > 0 ? 'he' : 'she']++;
    votes.set(character, own);
  }
  const pronouns = new Map<string, Pronoun>();
  for (const [character, { he, she }] of votes) {
    const pronoun =
      TITLES.find(([title]) => title.test(character))?.[1] ?? (he > 2 * she ? 'he' : she > 2 * he ? 'she' : undefined);
    if (pronoun && character !== 'I') pronouns.set(character, pronoun);
  }
  return pronouns;
}

/**
 * For each paragraph of a file's prose, who speaks in it: by its tag, by a quotation left open before it, by the one
 * character who acts in it, by the turns of two people, or as the only other one present who fits.
 */
export function speakersOf(
  parts: readonly Part[],
  cast: Cast,
  pronouns: ReadonlyMap<string, Pronoun>,
): (string | undefined)[] {
  const speakers: (string | undefined)[] = [];
  /** The paragraphs of speech that lead up to this one without a break, the nearest first. */
  let exchange: { speaker: string; goesOn: boolean }[] = [];
  parts.forEach(({ quotations, tagged, actors, pronoun, goesOn, scene }, index) => {
    if (quotations.length === 0 || scene !== parts[index - 1]?.scene) exchange = [];
    if (quotations.length === 0) return void speakers.push(undefined);
    const [last, beforeLast] = exchange;
    const mayBe = (character: string) =>
      character !== UNKNOWN && (!pronoun || (character !== 'I' && (pronouns.get(character) ?? pronoun) === pronoun));
    const onlyOne = (characters: readonly string[]) => {
      const [one, another] = new Set(characters.filter(mayBe));
      return another === undefined ? one : undefined;
    };
    const present = (reach: number) =>
      parts
        .slice(Math.max(0, index - reach), index)
        .flatMap((part, at, near) => {
          const speaker = speakers[index - near.length + at];
          return part.scene === scene
            ? [...(speaker === undefined ? [] : [speaker]), ...charactersAmong(part.actors, cast)]
            : [];
        })
        .filter((character) => character !== last?.speaker && (!pronoun || pronouns.get(character) === pronoun));
    const isTurn = last && beforeLast && last.speaker !== beforeLast.speaker && (pronoun ?? last.speaker) !== UNKNOWN;
    const isReply = last !== undefined && last.speaker !== UNKNOWN && actors.length === 0;
    const speaker =
      (tagged === undefined ? undefined : (cast.get(tagged) ?? UNKNOWN)) ??
      (last?.goesOn ? last.speaker : undefined) ??
      onlyOne(charactersAmong(actors, cast)) ??
      (isTurn && (pronoun ?? actors.length === 0) ? onlyOne([beforeLast.speaker]) : undefined) ??
      (pronoun && !last ? onlyOne(present(1)) : undefined) ??
      (pronoun || isReply ? onlyOne(present(PRESENCE)) : undefined) ??
      UNKNOWN;
    exchange = [{ speaker, goesOn }, ...exchange.slice(last?.goesOn ? 1 : 0, 2)];
    speakers.push(speaker);
  });
  return speakers;
}

function charactersAmong(names: readonly string[], cast: Cast): string[] {
  return [...new Set(names.flatMap((name) => cast.get(name) ?? []))];
}
