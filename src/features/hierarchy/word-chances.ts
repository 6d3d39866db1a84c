/** Asks a generator which of Shaver's words comes next. */
import { highest, itemAt, singleSpaced } from '../../base';
import { EMOTION_WORDS } from '../../emotion';
import type { Predictor, Vocabulary } from '../../models/generator';

/** The probability of each word that has any. */
export type Chances = Readonly<Record<string, number>>;

/** A long run. The prompts of a batch are read together. */
export interface Questions {
  readonly activity: string;
  readonly batches: readonly (readonly string[])[];
  /** See `answersTo`. */
  readonly floor: number;
}

export interface Answer {
  readonly chances: Chances;
  /** The probability of the hundredth token, below which the paper keeps nothing. */
  readonly hundredth: number;
}

/** Deep enough for rare words, which a generator this small seldom has among its first hundred. */
const MAX_TOKENS = 4000;
/** Going on from a token takes a row of a pass, so it has to be as likely as the token of this rank. */
const LAST_FOLLOWED = 300;
const DIGITS = 4;

export function likeliestWord(chances: Chances): string | undefined {
  return highest(Object.keys(chances), 1, (word) => chances[word] ?? 0)[0];
}

/** Each word's tokens, after a space. */
export function spellingsIn(vocabulary: Vocabulary): { word: string; tokens: number[] }[] {
  return EMOTION_WORDS.map(({ word }) => ({ word, tokens: vocabulary.encode(` ${word}`) }));
}

/**
 * The answer to each prompt, all read together. A word of several tokens has the product of theirs. Words under `floor`
 * times the likeliest are left out, which saves finishing them: at 1 only the likeliest is given.
 */
export async function answersTo(
  generator: Predictor,
  prompts: readonly string[],
  floor: number,
  signal?: AbortSignal,
): Promise<Answer[]> {
  const next = generator.predict(MAX_TOKENS, signal);
  const spellings = spellingsIn(generator.vocabulary);
  const asked = prompts.map((prompt) => generator.vocabulary.encode(prompt));
  const results = (await next(asked)).map((first, at) => {
    const ranked = [...first.values()];
    const chanceAt = (rank: number) => Math.exp(ranked[rank - 1] ?? ranked.at(-1) ?? 0);
    const found: [word: string, chance: number][] = [];
    return { prompt: itemAt(asked, at), hundredth: chanceAt(100), least: chanceAt(LAST_FOLLOWED), best: 0, found };
  });
  let open = results.flatMap((result) => spellings.map((spelling) => ({ result, ...spelling, chance: 1 })));
  for (let depth = 0; open.length > 0; depth++) {
    const steps = await next(open.map(({ result, tokens }) => [...result.prompt, ...tokens.slice(0, depth)]));
    open.forEach((each, index) => {
      each.chance *= Math.exp(itemAt(steps, index).get(itemAt(each.tokens, depth)) ?? -Infinity);
      if (each.chance === 0 || depth + 1 < each.tokens.length) return;
      each.result.found.push([each.word, each.chance]);
      each.result.best = Math.max(each.result.best, each.chance);
    });
    open = open.filter(
      ({ tokens, chance, result }) => depth + 1 < tokens.length && chance > Math.max(result.least, floor * result.best),
    );
  }
  const short = (chance: number) => Number(chance.toPrecision(DIGITS));
  return results.map(({ found, best, hundredth }) => ({
    chances: Object.fromEntries(
      found.flatMap(([word, chance]) => (chance >= floor * best ? [[word, short(chance)]] : [])),
    ),
    hundredth: short(hundredth),
  }));
}

/** The prompts of "Emergence of Hierarchical Emotion Organization in Large Language Models" (arXiv 2507.10599). */

/** Their words of several tokens then fill one pass between them. */
const TEXTS_PER_BATCH = 8;

export function feelingPrompt(text: string): string {
  return `${singleSpaced(text)} The emotion in this sentence is`;
}

export function treeQuestions(texts: readonly string[]): Questions {
  const batches = Array.from({ length: Math.ceil(texts.length / TEXTS_PER_BATCH) }, (_, at) =>
    texts.slice(at * TEXTS_PER_BATCH, (at + 1) * TEXTS_PER_BATCH).map(feelingPrompt),
  );
  return { activity: 'Asking the writer about each text', batches, floor: 0 };
}

/** `who` has its article. Without it, this is the neutral reader's. */
export function personaPrompt(scenario: string, who?: string): string {
  return `${singleSpaced(scenario)}\n${who === undefined ? '' : `As ${singleSpaced(who)}, `}I think the emotion involved in this situation is`;
}

/** A batch for each scenario, which is then read once: the neutral reader, and then each persona. */
export function personaQuestions(
  scenarios: readonly string[],
  personas: readonly { who: string }[],
  floor: number,
): Questions {
  const batches = scenarios.map((text) => [
    personaPrompt(text),
    ...personas.map(({ who }) => personaPrompt(text, who)),
  ]);
  return { activity: 'Reading as each persona', batches, floor };
}
