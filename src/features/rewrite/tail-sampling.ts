import { drawIndex, itemAt, lastOf, type Random } from '../../base';
import type { ReadPrefix, Scorer, TokenSteerer } from '../../emotion';
import { likelyTokens, type Shortlist } from '../../models/decoding/likely-tokens';
import type { Rules } from '../../models/decoding/token-rules';
import type { DecodingSession, Vocabulary } from '../../models/generator';
import { distributionOf, sharpened, tailStep } from './tail-weights';
import type { SteeringTarget } from './types';

/** The two models at work on one sentence. The scorer sees the sentence, and none of the prompt. */
export interface Sampler {
  readonly session: DecodingSession;
  readonly vocabulary: Vocabulary;
  readonly scorer: Scorer & TokenSteerer;
  readonly target: Pick<SteeringTarget, 'emotion' | 'tail' | 'alpha'>;
  readonly random: Random;
  /** Whether each step is `sharpened`. Otherwise it is Bayes' rule exactly. */
  readonly keen?: boolean;
}

/** A sentence under way. */
export interface Particle {
  /** What has been written after the prompt. */
  readonly tokens: readonly number[];
  readonly text: string;
  /** Of the tokens that were drawn. */
  readonly logProbability: number;
  readonly prefix: ReadPrefix;
  /** One for each sample that has written just these tokens. They share the models' work until they part. */
  readonly alphas: readonly number[];
}

/** A particle with one more token. */
export interface Successor extends Particle {
  /** For each of the particle's samples, the chance that it takes this token. */
  readonly chances: readonly number[];
}

const MIN_ALPHA = 1e-4;

export function unwritten(prefix: ReadPrefix, alpha: number, samples: number): Particle {
  return { tokens: [], text: '', logProbability: 0, prefix, alphas: Array.from({ length: samples }, () => alpha) };
}

/** Draws sentences from a tail of the emotion's distribution, and yields after every token those that it finished. */
export async function* sampleTail(sampler: Sampler, first: Particle, rules: Rules): AsyncGenerator<Particle[]> {
  let particles = [first];
  for (let length = first.tokens.length; length < rules.maxTokens && particles.length > 0; length++) {
    const successors = await successorsOf(sampler, particles, ({ text, tokens }) => rules.shortlist(text, tokens));
    const drawn = successors.flatMap((each) => draw(each, sampler.random));
    const finished = drawn.filter(({ text }) => rules.isComplete(text));
    particles = drawn.filter((particle) => !finished.includes(particle));
    yield finished;
  }
}

/** Every particle's likely next tokens with their chances in the tail, from one pass of each model. */
export async function successorsOf<Given extends Particle>(
  { session, scorer, target, vocabulary, keen }: Sampler,
  particles: readonly Given[],
  shortlistOf: (particle: Given) => Shortlist,
): Promise<Successor[][]> {
  const read = await session.read(particles.map(({ tokens }) => tokens));
  const trials = particles.map((particle, index) => {
    const likely = likelyTokens(lastOf(itemAt(read, index)), shortlistOf(particle));
    return { particle, likely, prefix: particle.prefix, tokens: likely.map(({ token }) => token) };
  });
  const asked = target.alpha < 1 ? trials.filter(({ likely }) => likely.length > 0) : [];
  const tried = asked.length > 0 ? await scorer.tryTokens(asked, target.emotion) : [];
  return trials.map((trial) => {
    const { particle, likely } = trial;
    const prefixes = tried[asked.indexOf(trial)] ?? [];
    const probabilities = likely.map(({ probability }) => probability);
    const distributions = prefixes.map(({ quantiles }) => distributionOf(quantiles, target.emotion, target.tail));
    const steps = particle.alphas.map((alpha) => {
      const step = tailStep(probabilities, distributions, alpha);
      return keen ? sharpened(step, target.alpha) : step;
    });
    return likely.map(({ token, logProbability }, choice) => {
      const tokens = [...particle.tokens, token];
      return {
        tokens,
        get text() {
          return vocabulary.decode(tokens);
        },
        logProbability: particle.logProbability + logProbability,
        prefix: prefixes[choice] ?? particle.prefix,
        alphas: steps.map(({ nextAlphas }) => Math.max(MIN_ALPHA, nextAlphas[choice] ?? 1)),
        chances: steps.map(({ weights }) => weights[choice] ?? 0),
      };
    });
  });
}

/** Gives each of a particle's samples one of its successors. */
export function draw(successors: readonly Successor[], random: Random): Particle[] {
  const choices = (successors[0]?.chances ?? []).map((_, sample) =>
    drawIndex(
      successors.map(({ chances }) => chances[sample] ?? 0),
      random,
    ),
  );
  return successors.flatMap((successor, choice) => {
    const alphas = successor.alphas.filter((_, sample) => choices[sample] === choice);
    return alphas.length > 0 ? [{ ...successor, alphas }] : [];
  });
}
