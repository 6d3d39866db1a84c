import type { Branch, Draft, Reader, ReadPrefix, Vocabulary } from '../core/language-models';
import { drawIndex, type Random } from '../core/random';
import type { Aim } from '../core/rewriting';
import { likelyTokens, type Shortlist } from './likely-tokens';
import { distributionOf, tailStep } from './tail-weights';

/** What may be written, and when it is done. */
export interface Rules {
  readonly mostTokens: number;
  /** The choice of the next token, after `tokens`, which spell `text`. */
  shortlist(text: string, tokens: readonly number[]): Shortlist;
  isComplete(text: string): boolean;
}

export interface Sampling {
  readonly draft: Draft;
  readonly vocabulary: Vocabulary;
  readonly reader: Reader;
  /** The tokens of the sentence that stand already. The reader sees these, and none of the prompt. */
  readonly opening: readonly number[];
  readonly rules: Rules;
  readonly aim: Pick<Aim, 'emotion' | 'tail' | 'alpha'>;
  readonly samples: number;
  readonly random: Random;
  readonly onStep?: (done: number) => void;
}

export interface Sample {
  /** What was written after the opening. */
  readonly text: string;
  /** The writer's mean log-probability a token. */
  readonly fluency: number;
}

interface Particle {
  readonly tokens: readonly number[];
  readonly text: string;
  readonly logProbability: number;
  readonly branch: Branch;
  readonly prefix: ReadPrefix;
  /** One for each sample that has written just these tokens. They share the models' work until they part. */
  readonly alphas: number[];
}

const SMALLEST_ALPHA = 1e-4;

/** Draws sentences from a tail of the emotion's distribution. Samples that never finish are left out. */
export async function sampleTail(sampling: Sampling): Promise<Sample[]> {
  const { draft, reader, rules, aim } = sampling;
  const finished: Sample[] = [];
  const prefix = await reader.open(sampling.opening, aim.emotion);
  const alphas = Array.from({ length: sampling.samples }, () => aim.alpha);
  let particles: Particle[] = [{ tokens: [], text: '', logProbability: 0, branch: draft.root, prefix, alphas }];
  for (let step = 1; step <= rules.mostTokens; step++) {
    const going: Particle[] = [];
    for (const particle of await advance(particles, sampling)) {
      if (rules.isComplete(particle.text))
        finished.push({ text: particle.text, fluency: particle.logProbability / step });
      else going.push(particle);
    }
    if (going.length === 0) break;
    sampling.onStep?.(step);
    const branches = await draft.extend(going.map(({ branch, tokens }) => ({ branch, tokens: tokens.slice(-1) })));
    particles = going.map((particle, index) => ({ ...particle, branch: branches[index]?.[0] ?? particle.branch }));
  }
  return finished;
}

/** Gives every sample one more token. The writer has not read it yet. */
async function advance(
  particles: readonly Particle[],
  { reader, rules, aim, vocabulary, random }: Sampling,
): Promise<Particle[]> {
  const trials = particles
    .map((particle) => {
      const likely = likelyTokens(particle.branch.logits, rules.shortlist(particle.text, particle.tokens));
      return { particle, likely, prefix: particle.prefix, tokens: likely.map(({ token }) => token) };
    })
    .filter(({ likely }) => likely.length > 0);
  const tried = aim.alpha < 1 && trials.length > 0 ? await reader.tryTokens(trials, aim.emotion) : [];
  return trials.flatMap(({ particle, likely }, index) => {
    const prefixes = tried[index] ?? [];
    const probabilities = likely.map(({ probability }) => probability);
    const distributions = prefixes.map(({ quantiles }) => distributionOf(quantiles, aim.emotion, aim.tail));
    const drawn = particle.alphas.map((alpha) => {
      const { weights, nextAlphas } = tailStep(probabilities, distributions, alpha);
      const choice = drawIndex(weights, random);
      return { choice, alpha: Math.max(SMALLEST_ALPHA, nextAlphas[choice] ?? alpha) };
    });
    return likely.flatMap(({ token, logProbability }, choice): Particle[] => {
      const alphas = drawn.filter((draw) => draw.choice === choice).map(({ alpha }) => alpha);
      if (alphas.length === 0) return [];
      const tokens = [...particle.tokens, token];
      const prefix = prefixes[choice] ?? particle.prefix;
      const text = vocabulary.decode(tokens);
      return [
        {
          tokens,
          text,
          logProbability: particle.logProbability + logProbability,
          branch: particle.branch,
          prefix,
          alphas,
        },
      ];
    });
  });
}
