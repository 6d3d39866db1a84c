import { endOf, highest, itemAt, lastOf, seededRandom, straightened } from '../../base';
import { completionRules } from '../../models/decoding/token-rules';
import type { Models } from '../../models/generator';
import { commonWords } from './common-words';
import { distinct } from './distinct';
import { moveOf, pullOf, scoreAll } from './movement';
import { objectionToEnding } from './objections';
import { checkExcerpt, type Excerpt } from './excerpt';
import { Gap } from './gap';
import { restOfWord } from './rest-of-word';
import { sampleTail, unwritten, type Particle } from './tail-sampling';
import type { Candidate, CompletionOptions, Proposal, ProposingJob, SteeringTarget } from './types';

/** How endings are found. The evaluation sets it, to measure each part. */
export interface CompletionMethod {
  readonly samples: number;
  /** Whether the scorer weighs each token, or only ranks whole endings. */
  readonly steers: boolean;
}

const COMPLETION_METHOD: CompletionMethod = { samples: 6, steers: true };

const MAX_ROUNDS = 3;
/** With this share of the candidates that were asked for, another round is not worth its time. */
const ENOUGH = 0.75;
const MAX_CONTEXT_LENGTH = 400;
/** For a nat of the generator's mean log-probability a token, in the units of `heightOf`. */
const FLUENCY_WEIGHT = 0.05;

/** Endings for an unfinished sentence, or for its words up to a gap. The generator also sees the prose that leads up to it. */
export async function complete(
  { scorer, generator }: Models,
  opening: Excerpt,
  target: SteeringTarget,
  { before = '', context = [], gap: offset = opening.source.length }: CompletionOptions = {},
  { signal, onProgress, onPartial }: ProposingJob = {},
  method = COMPLETION_METHOD,
): Promise<Proposal> {
  checkExcerpt(opening);
  const { vocabulary } = generator;
  const random = seededRandom(target.seed);
  const gap = new Gap(opening, offset);
  const typed = `${endOf(before, MAX_CONTEXT_LENGTH)} ${gap.opening}`.trim();
  const letters = gap.touchesWord ? await restOfWord(generator, typed, random, signal) : '';
  const [text, given] = [straightened(gap.opening) + letters, typed + letters];
  const scores = itemAt(await scoreAll(scorer, [straightened(gap.opening)], context, target, signal), 0);
  const session = await generator.begin('continue', vocabulary.encode(given), signal);
  const steering = { ...target, alpha: method.steers ? target.alpha : 1 };
  const sampler = { session, vocabulary, scorer, target: steering, random, keen: true };
  const prefix = lastOf(await scorer.open(vocabulary.encode(` ${gap.lastSentence}${letters}`), context));
  const rules = completionRules(text, vocabulary, given, gap.isInQuotation);
  const known = { before, opening: text, isCommon: commonWords(vocabulary) };
  const found: (Candidate & { ending: string; worth: number })[] = [];
  const best = (): Proposal => {
    const ranked = highest(found, Infinity, ({ worth }) => worth);
    const apart = distinct(ranked, ({ ending }) => ending).slice(0, target.count);
    return { scores, candidates: apart.map((each) => ({ text: each.text, scores: each.scores })) };
  };
  const weigh = async (finished: readonly Particle[]) => {
    const fresh = finished.filter((each) => !objectionToEnding(known, each.text));
    const scored = await scoreAll(
      scorer,
      fresh.map((each) => text + each.text),
      context,
      target,
      signal,
    );
    fresh.forEach(({ text: ending, logProbability, tokens }, index) => {
      const filled = gap.filledWith(gap.styled(letters + ending, before));
      const move = moveOf(scores, itemAt(scored, index), target);
      const worth = pullOf(target.alpha) * move + (FLUENCY_WEIGHT * logProbability) / tokens.length;
      found.push({ text: filled, scores: itemAt(scored, index), ending, worth });
    });
    if (fresh.length > 0) onPartial?.(best());
  };
  for (let round = 0; round < MAX_ROUNDS && best().candidates.length < ENOUGH * target.count; round++) {
    const first = unwritten(prefix, steering.alpha, Math.max(method.samples, target.count));
    let done = 0;
    for await (const finished of sampleTail(sampler, first, rules)) {
      onProgress?.({ activity: 'Completing', done: ++done, total: rules.maxTokens, unit: 'steps' });
      await weigh(finished);
    }
    session.keepOnly([]);
  }
  return best();
}
