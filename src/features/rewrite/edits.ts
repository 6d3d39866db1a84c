import { highest, itemAt, lastOf, sumOf } from '../../base';
import { logProbabilityOf } from '../../models/decoding/likely-tokens';
import type { Rules } from '../../models/decoding/token-rules';
import type { NextTokens, Vocabulary } from '../../models/generator';
import { piecesOf, type Piece } from './pieces';
import { END } from './rewrite-prompt';
import { draw, successorsOf, type Particle, type Sampler } from './tail-sampling';

/**
 * Tail sampling that changes one place in a sentence. One pass over the sentence shows what else the generator would put
 * at every word. Some of those departures are drawn, and each goes on until the generator would take the sentence up again.
 * A departure costs a few tokens and not a whole sentence, and what it does not touch cannot go wrong.
 */
export interface Edit {
  readonly text: string;
  /** Of the new tokens, and of taking the sentence up again. */
  readonly logProbability: number;
}

export interface Editing {
  readonly sentence: string;
  /** What the scorer reads it after. */
  readonly context: readonly string[];
  readonly rules: Rules;
  readonly departures: number;
  /** The length of an opening that has to stay. */
  readonly kept: number;
  /** Whether a word may be left out. */
  readonly mayLose: (word: string) => boolean;
}

/** A particle that left a sentence before its piece `at`. */
interface Departure extends Particle {
  readonly pieces: readonly Piece[];
  readonly at: number;
}

const RIVALS = { first: 12, later: 6 };
const MAX_STEPS = 6;
const MAX_LOST_PIECES = 14;
const MIN_RETURN = Math.log(0.04);
/** A departure that would take the sentence up again with this chance has no more to say. */
const SURE_RETURN = 0.75;
const MAX_FROM_ONE_PLACE = 4;
/** In choosing departures: how much a place's chance of any change counts, and how much is left to luck. */
const LEAVING_WEIGHT = 0.7;
const NOISE = 0.5;
/** The share of the departures that goes on after each token. */
const SURVIVING = 0.75;
/** What a word follows without a space. */
const OPENED = /(?:(?:^|\s)['"‘]|[“(—/]|\S-)$/;

export async function sampleEdits(sampler: Sampler, editing: Editing): Promise<Edit[]> {
  const { session, random, vocabulary } = sampler;
  const { rules } = editing;
  const edits: Edit[] = [];
  /** Notes the likely ways back into the sentence, and gives the chance of each by its first token. */
  const takeUp = async (departures: readonly Departure[]) => {
    const read = await session.read(departures.map(({ tokens }) => tokens));
    return departures.map((departure, index) => {
      const ways = waysBack(departure, lastOf(itemAt(read, index)), editing, vocabulary);
      edits.push(...ways);
      return { ...departure, returns: new Map(ways.map(({ token, chance }) => [token, chance])) };
    });
  };
  /** What else each could say. Its chance of saying anything else is left in the generator's probabilities. */
  const onward = (departures: Awaited<ReturnType<typeof takeUp>>, most: number) =>
    successorsOf(sampler, departures, ({ text, tokens, logProbability, pieces, at }) => {
      const { bonus, mass } = rules.shortlist(text, tokens);
      const own = pieces[at]?.tokens[0];
      const isBanned = (token: number) => {
        const piece = vocabulary.decode([token]);
        const lengthensWord = logProbability === 0 && /^\p{L}|^'/u.test(piece) && !OPENED.test(text);
        return token === own || piece.includes(END) || lengthensWord;
      };
      return { most, mass, bonus: (token) => (isBanned(token) ? -Infinity : bonus(token)) };
    });

  const places = await takeUp(await placesIn(editing.sentence, sampler, editing));
  const firsts = (await onward(places, RIVALS.first)).flatMap((successors, index) => {
    const place = itemAt(places, index);
    const leaving = Math.log(sumOf(successors, ({ logProbability }) => Math.exp(logProbability)));
    // Adding Gumbel noise and taking the highest is drawing without replacement.
    const keyed = successors.map((successor) => ({
      departure: { ...place, ...successor },
      key: LEAVING_WEIGHT * leaving + Math.log(successor.chances[0] ?? 0) - NOISE * Math.log(-Math.log(random())),
    }));
    return highest(keyed, MAX_FROM_ONE_PLACE, ({ key }) => key);
  });
  let going: Departure[] = highest(firsts, editing.departures, ({ key }) => key).map(({ departure }) => departure);
  for (let step = 1; going.length > 0; step++) {
    const unsure = (await takeUp(going)).filter(({ returns }) => Math.max(0, ...returns.values()) < SURE_RETURN);
    if (step === MAX_STEPS) break;
    going = (await onward(unsure, RIVALS.later)).flatMap((successors, index) =>
      draw(successors, random).map((particle) => ({ ...itemAt(unsure, index), ...particle })),
    );
    going = highest(
      going,
      Math.ceil(editing.departures * SURVIVING ** step),
      ({ logProbability, alphas }) => logProbability + Math.log(alphas[0] ?? 1),
    );
  }
  return edits;
}

/** A departure that has said nothing yet, before each piece. */
async function placesIn(text: string, { session, scorer, vocabulary, target }: Sampler, { kept, context }: Editing) {
  const pieces = piecesOf(text, vocabulary);
  const all = pieces.slice(0, -1).flatMap(({ tokens }) => tokens);
  await session.read([all]);
  const prefixes = await scorer.open(all, context);
  return pieces
    .slice(0, -1)
    .map((_, at): Departure => {
      const before = pieces.slice(0, at);
      const tokens = before.flatMap((piece) => piece.tokens);
      const opening = before.map((piece) => piece.text).join('');
      const prefix = itemAt(prefixes, tokens.length);
      return { pieces, at, tokens, text: opening, logProbability: 0, prefix, alphas: [target.alpha] };
    })
    .filter((place) => place.text.trimStart().length >= kept);
}

/** The sentence's later pieces that the generator might well write next, each with the version that this would make. */
function waysBack(departure: Departure, next: NextTokens, { mayLose }: Editing, vocabulary: Vocabulary) {
  const { pieces, at, text, logProbability } = departure;
  const ways: (Edit & { token: number; chance: number })[] = [];
  for (let index = at; index < Math.min(pieces.length, at + MAX_LOST_PIECES); index++) {
    const piece = itemAt(pieces, index).text;
    const rest = pieces.slice(index + 1).map((later) => later.text);
    for (const form of formsOf(piece, text)) {
      const [token = -1] = vocabulary.encode(form);
      const returning = logProbabilityOf(token, next);
      if (returning < MIN_RETURN) continue;
      const whole = (text + form + rest.join('')).trim();
      ways.push({ text: whole, logProbability: logProbability + returning, token, chance: Math.exp(returning) });
    }
    if (!mayLose(piece.trim())) break;
  }
  return ways;
}

/** A word that comes to start a sentence or a quotation, or ceases to, changes its capital and its space. */
function formsOf(piece: string, before: string): Set<string> {
  const word = piece.trim();
  if (!/^\p{L}/u.test(word)) return new Set([piece]);
  const cases = [word.charAt(0).toLowerCase(), word.charAt(0).toUpperCase()].map((first) => first + word.slice(1));
  return new Set(cases.map((each) => (OPENED.test(before) ? each : ` ${each}`)));
}
