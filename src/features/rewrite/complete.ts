import { highest, itemAt, lastOf } from '../../base/lists';
import { seededRandom } from '../../base/random';
import { endOf, straightened } from '../../base/words';
import { completionRules } from '../../models/decoding/token-rules';
import type { Models } from '../../models/generator';
import { commonWords } from './common-words';
import { distinct } from './distinct';
import { moveOf, pullOf, scoreAll } from './movement';
import { objectionToEnding } from './objections';
import { checkPassage, type Passage } from './passage';
import { curled } from './splice';
import { sampleTail, unwritten, type Particle } from './tail-sampling';
import type { Aim, Candidate, Neighbours, Proposal, ProposingJob } from './types';

/** How endings are found. The evaluation sets it, to measure each part. */
export interface CompletionMethod {
  readonly samples: number;
  /** Whether the reader weighs each token, or only ranks whole endings. */
  readonly steers: boolean;
}

const COMPLETION_METHOD: CompletionMethod = { samples: 6, steers: true };

const MOST_ROUNDS = 3;
/** With this share of the candidates that were asked for, another round is not worth its time. */
const ENOUGH = 0.75;
const LONGEST_CONTEXT = 400;
/** For a nat of the writer's mean log-probability a token, in the units of `heightOf`. */
const FLUENCY_WEIGHT = 0.05;

/** Endings for an unfinished sentence. The writer also sees the prose that leads up to it. */
export async function complete(
  { reader, writer }: Models,
  opening: Passage,
  aim: Aim,
  { before = '' }: Neighbours = {},
  { signal, onProgress, onPartial }: ProposingJob = {},
  method = COMPLETION_METHOD,
): Promise<Proposal> {
  checkPassage(opening);
  const { vocabulary } = writer;
  const text = straightened(opening.text);
  const given = `${endOf(before, LONGEST_CONTEXT)} ${opening.text}`.trim();
  const scores = itemAt(await scoreAll(reader, [text], aim, signal), 0);
  const draft = await writer.begin('continue', vocabulary.encode(given), signal);
  const steering = { ...aim, alpha: method.steers ? aim.alpha : 1 };
  const sampler = { draft, vocabulary, reader, aim: steering, random: seededRandom(aim.seed), keen: true };
  const prefix = lastOf(await reader.open(vocabulary.encode(` ${lastOf(opening.sentences).text}`)));
  const rules = completionRules(text, vocabulary, given);
  const known = { before, opening: text, isCommon: commonWords(vocabulary) };
  const found: (Candidate & { ending: string; worth: number })[] = [];
  const best = (): Proposal => {
    const ranked = highest(found, Infinity, ({ worth }) => worth);
    const apart = distinct(ranked, ({ ending }) => ending).slice(0, aim.count);
    return { scores, candidates: apart.map((each) => ({ text: each.text, scores: each.scores })) };
  };
  const weigh = async (finished: readonly Particle[]) => {
    const fresh = finished.filter((each) => !objectionToEnding(known, each.text));
    const scored = await scoreAll(
      reader,
      fresh.map((each) => text + each.text),
      aim,
      signal,
    );
    fresh.forEach(({ text: ending, logProbability, tokens }, index) => {
      const styled = /[‘’“”]/.test(given) ? curled(text + ending).slice(text.length) : ending;
      const move = moveOf(scores, itemAt(scored, index), aim);
      const worth = pullOf(aim.alpha) * move + (FLUENCY_WEIGHT * logProbability) / tokens.length;
      found.push({ text: opening.source.trimEnd() + styled, scores: itemAt(scored, index), ending, worth });
    });
    if (fresh.length > 0) onPartial?.(best());
  };
  for (let round = 0; round < MOST_ROUNDS && best().candidates.length < ENOUGH * aim.count; round++) {
    const first = unwritten(prefix, steering.alpha, Math.max(method.samples, aim.count));
    let done = 0;
    for await (const finished of sampleTail(sampler, first, rules)) {
      onProgress?.({ activity: 'Completing', done: ++done, total: rules.mostTokens, unit: 'steps' });
      await weigh(finished);
    }
    draft.keepOnly([]);
  }
  return best();
}
