import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LABELS, readText } from '../../data/files';

/** Checks on names, numbers, markup and feeling words that share no code with the product's. */

const NUMBER =
  /\d+(?:[.,:]\d+)*|[$£€%]|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|million)\b/gi;
const MARKUP = /\[[^\]]*\]\([^)]*\)|`[^`]*`|https?:\S*\w|\*+|["“”]/g;
const CAPITALISED = /(?<![\p{L}\p{N}'’])\p{Lu}\p{L}+/gu;
const AFTER_LOWER_CASE = /\p{Ll}[,;]? [*[]*$/u;

let dictionary: Set<string> | undefined;

/** The words that the training text has in lower case. */
function isEveryday(word: string): boolean {
  const rewrites = join(LABELS, 'rewrites');
  const texts = () => [
    ...['books-train.tsv', 'written-train.tsv'].map((name) => readText(LABELS, name)),
    ...readdirSync(rewrites).map((name) => readText(rewrites, name)),
  ];
  dictionary ??= new Set(texts().flatMap((text) => text.match(/\b[a-z]+\b/g) ?? []));
  return dictionary.has(word.toLowerCase());
}

/** A word with one capital inside a sentence, or a capitalised word anywhere that is not an everyday one. */
function namesIn(text: string): string[] {
  return [...text.matchAll(CAPITALISED)]
    .filter(({ 0: word, index }) => {
      const isInside = AFTER_LOWER_CASE.test(text.slice(0, index)) && word !== word.toUpperCase();
      return isInside || !(isEveryday(word) || word.endsWith('ly'));
    })
    .map(([word]) => word.toLowerCase());
}

/** What a candidate loses or adds, if anything. */
export function lossOf(original: string, candidate: string): string | undefined {
  const differs = (pattern: RegExp) =>
    new Set([original, candidate].map((text) => (text.toLowerCase().match(pattern) ?? []).sort().join())).size > 1;
  if (differs(NUMBER)) return 'a number';
  if (differs(MARKUP)) return 'markup';
  const missing = (from: string, to: string) => {
    const present = new Set(to.toLowerCase().match(/\p{L}+/gu));
    return namesIn(from).find((name) => !present.has(name));
  };
  const name = missing(original, candidate) ?? missing(candidate, original);
  return name && `the name "${name}"`;
}

const FEELING =
  /^(?!only|early|family|reply|supply|apply|fly)\w+ly$|^(?:anx|nerv|worr|uneas|dread|fear|afraid|scare|frighten|terri|ominous|annoy|irritat|frustrat|exasperat|ang[er]|furi|sad|sorrow|griev|grief|miser|gloom|happ[iy]|joy|glad|delight|pleas(?:ed|ure|ant)|cheer|lov[ei]|proud|pride|admir|impress|remarkabl|splendid|determin|resol[uv]|relie[fv]|grateful|thankful|tens[ei]|excit|thrill|concern|disappoint)/;

/** Whether a version adds an adverb in -ly, or a word that names a feeling. */
export function namesFeeling(original: string, version: string): boolean {
  const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const known = new Set<string>(wordsOf(original));
  return wordsOf(version).some((word) => !known.has(word) && FEELING.test(word));
}
