import { endOf, highest, itemAt, lastOf, seededRandom, straightened } from '../../base';
import { completionRules } from '../../models/decoding/token-rules';
import type { Models } from '../../models/generator';
import { commonWords } from './common-words';
import { distinct } from './distinct';
import { moveOf, pullOf, scoreAll } from './movement';
import { objectionToEnding } from './objections';
import { checkExcerpt, type Excerpt } from './excerpt';
import { curled } from './splice';
import { sampleTail, unwritten, type Particle } from './tail-sampling';
import type { Candidate, Neighbours, Proposal, ProposingJob, SteeringTarget } from './types';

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

/** Endings for an unfinished sentence. The generator also sees the prose that leads up to it. */
export async function complete(
  { scorer, generator }: Models,
  opening: Excerpt,
  target: SteeringTarget,
  { before = '', context = [] }: Neighbours = {},
  { signal, onProgress, onPartial }: ProposingJob = {},
  method = COMPLETION_METHOD,
): Promise<Proposal> {
  checkExcerpt(opening);
  const { vocabulary } = generator;
  const text = straightened(opening.text);
  const given = `${endOf(before, MAX_CONTEXT_LENGTH)} ${opening.text}`.trim();
  const scores = itemAt(await scoreAll(scorer, [text], context, target, signal), 0);
  const session = await generator.begin('continue', vocabulary.encode(given), signal);
  const steering = { ...target, alpha: method.steers ? target.alpha : 1 };
  const sampler = { session, vocabulary, scorer, target: steering, random: seededRandom(target.seed), keen: true };
  const prefix = lastOf(await scorer.open(vocabulary.encode(` ${lastOf(opening.sentences).text}`), context));
  const rules = completionRules(text, vocabulary, given);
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
      const styled = /[‘’“”]/.test(given) ? curled(text + ending).slice(text.length) : ending;
      const move = moveOf(scores, itemAt(scored, index), target);
      const worth = pullOf(target.alpha) * move + (FLUENCY_WEIGHT * logProbability) / tokens.length;
      found.push({ text: opening.source.trimEnd() + styled, scores: itemAt(scored, index), ending, worth });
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
