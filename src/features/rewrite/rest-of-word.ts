import { drawIndex, itemAt, sumOf, type Random } from '../../base';
import { logProbabilityOf } from '../../models/decoding/likely-tokens';
import { spelling } from '../../models/decoding/token-rules';
import type { TextGenerator } from '../../models/generator';

/** A word that begins with given letters is often not among the likeliest hundred. */
const TOKENS_LOOKED_AT = 5000;
/** A word counts as whole unless longer ones are this many times likelier: "the war" is not made "the warehouse". */
const MIN_ODDS = 100;
const MAX_PIECES = 3;
/** Chances are raised to this power, so that an odd word is seldom drawn. */
const SHARPNESS = 2;

/**
 * The letters that finish the last word of `text`, or none if it is whole. The generator cannot simply go on from "the ro":
 * it knows " room" as one token, and so never expects "om".
 */
export async function restOfWord(
  generator: TextGenerator,
  text: string,
  random: Random,
  signal?: AbortSignal,
): Promise<string> {
  const { vocabulary } = generator;
  const spell = spelling(vocabulary);
  const [, lead = '', begun = ''] = /^(.+?)( ?\p{L}+)$/su.exec(text) ?? [];
  // Of a text's first word the generator has nothing to go by, and after an apostrophe come letters that are no word.
  if (!begun || (!begun.startsWith(' ') && /\p{L}['’]?$/u.test(lead))) return '';
  const session = await generator.begin('continue', vocabulary.encode(lead), signal, TOKENS_LOOKED_AT);
  let word = begun;
  for (let piece = 0; piece < MAX_PIECES; piece++) {
    const tokens = vocabulary.encode(word);
    const next = itemAt(await session.read([tokens]), 0);
    const longer: { word: string; chance: number }[] = [];
    let [written, reached, whole] = ['', 1, 0];
    for (const [count, choices] of next.entries()) {
      for (const [token, logProbability] of choices) {
        const [spelled, chance] = [written + spell(token), reached * Math.exp(logProbability)];
        if (!spelled.startsWith(word) || spelled === word) continue;
        if (/^\p{Ll}+$/u.test(spelled.slice(word.length))) longer.push({ word: spelled, chance });
        else whole += chance;
      }
      const token = tokens[count];
      if (token === undefined) break;
      written += spell(token);
      reached *= Math.exp(logProbabilityOf(token, choices));
    }
    // Letters that the generator added itself have no claim to be a word.
    if (sumOf(longer, ({ chance }) => chance) <= (piece === 0 ? MIN_ODDS : 1) * whole) break;
    const weights = longer.map(({ chance }) => chance ** SHARPNESS);
    word = itemAt(longer, drawIndex(weights, random)).word;
  }
  return word.slice(begun.length);
}
