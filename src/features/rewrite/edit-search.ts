/**
 * At any one word a writer most likely copies its original, so plain sampling copies to the end and tacks a clause on.
 * This search reads the copy once, starts samples from the likeliest places to leave it, and finishes them.
 */
import { drawIndex, groupBy, highest, itemAt, sumOf, type Random } from '../../base';
import { likelyTokens, logProbabilityOf } from '../../models/decoding/likely-tokens';
import type { Rules } from '../../models/decoding/token-rules';
import type { DecodingSession, NextTokens, Vocabulary } from '../../models/generator';

export interface EditSearch {
  readonly session: DecodingSession;
  readonly vocabulary: Vocabulary;
  readonly rules: Rules;
  readonly random: Random;
  /** The tokens that leave the sentence as it is, with the one that ends a rewrite. */
  readonly copy: readonly number[];
  /** In nats. A sample that is less likely than this is given up if it is also far behind. */
  readonly maxSurprise?: number;
}

interface Sample {
  readonly tokens: readonly number[];
  readonly logProbability: number;
  /** How many samples have written just these tokens. They share the writer's work until they part. */
  readonly count: number;
}

export interface Edited {
  readonly text: string;
  readonly logProbability: number;
}

/** Below 1, rarer departures get samples too. */
const SHARPNESS = 0.7;
/** Only the likeliest are looked at. */
const DEPARTURES_PER_TOKEN = 4;
const DEPARTURES_PER_SAMPLE = 1.5;
/** In nats. A judge seldom keeps a rewrite that is less likely than this. */
const HOPELESS = 11;
const FAR_BEHIND = 5;
/** The most tokens that are read ahead, on the guess that a sample goes on copying. */
const LONGEST_GUESS = 6;

/** Yields, after each pass of the writer, the rewrites that it finished. The first `kept` tokens of the copy stay. */
export async function* searchEdits(search: EditSearch, kept: number, count: number): AsyncGenerator<Edited[]> {
  const { session, copy, rules, vocabulary, maxSurprise = HOPELESS } = search;
  let [open, finished]: [Sample[], Edited[]] = [[], []];
  /** `nexts` has what the writer expects along `guess`, which begins with the sample's tokens or all but the last. */
  const follow = (sample: Sample, guess: readonly number[], nexts: readonly NextTokens[]) => {
    const { tokens, logProbability } = sample;
    const text = vocabulary.decode(tokens);
    if (rules.isComplete(text)) finished.push({ text, logProbability });
    else if (tokens.length >= rules.maxTokens) return;
    else if (tokens.at(-1) !== guess[tokens.length - 1]) open.push(sample);
    else
      for (const longer of extended(search, sample, text, itemAt(nexts, tokens.length))) follow(longer, guess, nexts);
  };
  for (const sample of await departures(search, kept, count)) follow(sample, [], []);
  let best = -Infinity;
  for (;;) {
    yield finished;
    best = Math.max(best, ...finished.map(({ logProbability }) => logProbability));
    const leading = Math.max(best, ...open.map(({ logProbability }) => logProbability));
    const samples = open.filter(({ logProbability }) => logProbability > Math.min(-maxSurprise, leading - FAR_BEHIND));
    if (samples.length === 0) return;
    const guesses = samples.map(({ tokens }) => [...tokens, ...guessAfter(tokens, copy.slice(0, -1))]);
    const read = await session.read(guesses);
    [open, finished] = [[], []];
    samples.forEach((sample, index) => follow(sample, itemAt(guesses, index), itemAt(read, index)));
  }
}

/** Shares the samples out among the first changes, by systematic sampling, which spreads them more evenly than chance. */
async function departures(
  { session, copy, rules, vocabulary, random }: EditSearch,
  kept: number,
  count: number,
): Promise<Sample[]> {
  const nexts = itemAt(await session.read([copy.slice(0, -1)]), 0);
  let copying = 0;
  const all = copy.slice(kept).flatMap((copied, offset) => {
    const [before, next] = [copy.slice(0, kept + offset), itemAt(nexts, kept + offset)];
    const { bonus } = rules.shortlist(vocabulary.decode(before), before);
    const others = likelyTokens(next, {
      most: DEPARTURES_PER_TOKEN,
      mass: 1,
      bonus: (token) => (token === copied ? -Infinity : bonus(token)),
    }).map(({ token, logProbability }) => ({ tokens: [...before, token], logProbability: copying + logProbability }));
    copying += logProbabilityOf(copied, next);
    return others;
  });
  const likeliest = highest(all, DEPARTURES_PER_SAMPLE * count, ({ logProbability }) => logProbability);
  const weightOf = ({ logProbability }: (typeof all)[number]) => Math.exp(SHARPNESS * logProbability);
  const total = sumOf(likeliest, weightOf);
  let reached = random();
  return likeliest.flatMap((departure) => {
    const from = Math.floor(reached);
    reached += (count * weightOf(departure)) / total;
    return Math.floor(reached) > from ? { ...departure, count: Math.floor(reached) - from } : [];
  });
}

/** Draws one more token for each of the samples that a sample stands for. */
function extended({ rules, random }: EditSearch, sample: Sample, text: string, next: NextTokens): Sample[] {
  const likely = likelyTokens(next, rules.shortlist(text, sample.tokens));
  const chances = likely.map(({ probability }) => probability);
  const drawn = Array.from({ length: sample.count }, () => likely[drawIndex(chances, random)] ?? []).flat();
  return Array.from(
    groupBy(drawn, (choice) => choice),
    ([{ token, logProbability }, { length }]) => ({
      tokens: [...sample.tokens, token],
      logProbability: sample.logProbability + logProbability,
      count: length,
    }),
  );
}

/** What follows the longest ending of `tokens` in the copy. The longer they have agreed, the further it guesses. */
function guessAfter(tokens: readonly number[], copy: readonly number[]): number[] {
  let [end, agreed] = [0, 0];
  for (let at = 1; at <= copy.length; at++) {
    let length = 0;
    while (length < at && copy[at - 1 - length] === tokens.at(-1 - length)) length++;
    if (length > agreed) [end, agreed] = [at, length];
  }
  return copy.slice(end, end + Math.min(LONGEST_GUESS, agreed ** 2));
}
