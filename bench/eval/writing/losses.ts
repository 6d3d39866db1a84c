import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { LABELS, readText } from '../../data/files';
import type { Figure } from '../section';
import type { Trial } from './trials';
import { shareWhere } from './verdicts';

/** A check on names, numbers and markup that shares no code with the product's. */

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

/** Among all the candidates that were offered. Each that has one is named on standard error. */
export function lossesIn(trials: readonly Trial[]): { count: number; figure: Figure } {
  const losses = trials.flatMap(({ task, proposal }) =>
    proposal.candidates.map(({ text }) => {
      const loss = lossOf(task.text, text);
      if (loss) console.error(`Changes ${loss}: ${task.text} → ${text}`);
      return loss;
    }),
  );
  return { count: losses.length, figure: shareWhere(losses, Boolean) };
}
