import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../src/base/random';
import { LEVELS } from '../../../../src/emotion/quantiles';
import { sampleTail, unwritten } from '../../../../src/features/rewrite/tail-sampling';
import { distributionOf, sharpened, tailStep } from '../../../../src/features/rewrite/tail-weights';
import { likelyTokens } from '../../../../src/models/decoding/likely-tokens';
import { nextTokensOf } from '../../../../src/models/runtime/next-tokens';

/** A language of three-token sentences. A sentence's final logit is uniform over a range of 2 around its tokens' sum. */
const CHANCES = [0.5, 0.3, 0.2];
const WORTH = [0, 0.7, -0.9];
const endings = (prefix) =>
  prefix.length === 3 ? [prefix] : [0, 1, 2].flatMap((token) => endings([...prefix, token]));
const chanceOf = (tokens) => tokens.reduce((product, token) => product * CHANCES[token], 1);
const exactDistribution = (prefix) => (value) =>
  endings(prefix).reduce((sum, tokens) => {
    const centre = tokens.reduce((total, token) => total + WORTH[token], 0);
    return sum + chanceOf(tokens.slice(prefix.length)) * Math.min(1, Math.max(0, (value - centre + 1) / 2));
  }, 0);

function quantileOf(distribution, level) {
  let [low, high] = [-10, 10];
  while (high - low > 1e-10)
    [low, high] = distribution((low + high) / 2) < level ? [(low + high) / 2, high] : [low, (low + high) / 2];
  return high;
}

/** By enumeration: each sentence's probability, given that the final score is in the lowest α share. */
function posterior(alpha) {
  const cut = quantileOf(exactDistribution([]), alpha);
  return endings([]).map((tokens) => (chanceOf(tokens) * exactDistribution(tokens)(cut)) / alpha);
}

describe('a step', () => {
  it.each([0.05, 0.2, 0.5, 1])('repeated, gives exactly the tail at α = %s', (alpha) => {
    const sampled = endings([]).map((tokens) => {
      let [chance, level] = [1, alpha];
      tokens.forEach((token, index) => {
        if (chance === 0) return;
        const step = tailStep(
          CHANCES,
          [0, 1, 2].map((next) => exactDistribution([...tokens.slice(0, index), next])),
          level,
        );
        [chance, level] = [chance * step.weights[token], step.nextAlphas[token]];
      });
      return chance;
    });
    posterior(alpha).forEach((expected, index) => expect(sampled[index]).toBeCloseTo(expected, 6));
  });

  it('sharpened, leans harder and holds α, and leaves unsteered sampling alone', () => {
    const distributions = [0, 1, 2].map((next) => exactDistribution([next]));
    const exact = tailStep(CHANCES, distributions, 0.2);
    const keen = sharpened(exact, 0.2);
    expect(keen.weights[2]).toBeGreaterThan(exact.weights[2]);
    expect([exact.nextAlphas[2] > 0.2, keen.nextAlphas[2]]).toEqual([true, 0.2]);
    expect(sharpened(tailStep(CHANCES, distributions, 1), 1).weights).toEqual(CHANCES);
  });

  it('gives weights that sum to 1, whatever the quantiles', () => {
    const quantiles = fc
      .array(fc.double({ min: 0, max: 1, noNaN: true }), { minLength: 10, maxLength: 10 })
      .map((values) => values.sort((a, b) => a - b));
    const holds = (a, b, alpha, tail) => {
      const { weights } = tailStep(
        [0.4, 0.6],
        [a, b].map((values) => distributionOf(values, 'anxiety', tail)),
        alpha,
      );
      expect(weights[0] + weights[1]).toBeCloseTo(1);
      expect(Math.min(...weights)).toBeGreaterThanOrEqual(0);
    };
    fc.assert(
      fc.property(
        quantiles,
        quantiles,
        fc.double({ min: 1e-4, max: 1, noNaN: true }),
        fc.constantFrom('upper', 'lower'),
        holds,
      ),
      { seed: 1 },
    );
  });
});

describe('the sampler', () => {
  const next = nextTokensOf(Float32Array.from(CHANCES, Math.log));
  const known = {};
  const prefixOf = (tokens, sign) =>
    (known[[sign, ...tokens].join()] ??= {
      tokens,
      quantiles: LEVELS.map((level) => sign * Math.tanh(quantileOf(exactDistribution(tokens), level) / 2)).sort(
        (a, b) => a - b,
      ),
    });
  const sample = async (tail, alpha, sign, seed = 1) => {
    const sampler = {
      session: { read: async (texts) => texts.map(() => [next]) },
      vocabulary: { decode: (tokens) => tokens.join('') },
      scorer: {
        tryTokens: async (trials) =>
          trials.map(({ prefix, tokens }) => tokens.map((token) => prefixOf([...prefix.tokens, token], sign))),
      },
      target: { emotion: 'valence', tail, alpha },
      random: seededRandom(seed),
    };
    const rules = {
      maxTokens: 3,
      isComplete: (text) => text.length === 3,
      shortlist: () => ({ most: 3, mass: 1, bonus: () => 0 }),
    };
    const all = [];
    for await (const finished of sampleTail(sampler, unwritten(prefixOf([], sign), alpha, 1), rules))
      all.push(...finished);
    return all;
  };

  it.each([
    ['lower', 1],
    ['upper', -1],
  ])('draws close to the %s tail from ten quantiles', async (tail, sign) => {
    const draws = 600;
    const counts = new Map();
    for (let seed = 0; seed < draws; seed++) {
      const [{ text }] = await sample(tail, 0.2, sign, seed);
      counts.set(text, (counts.get(text) ?? 0) + 1);
    }
    const distanceTo = (expected) =>
      endings([]).reduce(
        (sum, tokens, index) => sum + Math.abs((counts.get(tokens.join('')) ?? 0) / draws - expected[index]),
        0,
      ) / 2;
    expect(distanceTo(posterior(0.2))).toBeLessThan(0.1);
    expect(distanceTo(posterior(1))).toBeGreaterThan(0.4);
  });
});

it('shortlists by probability, bonus and ban', () => {
  const next = nextTokensOf(Float32Array.from([0.5, 0.3, 0.15, 0.05], Math.log));
  const tokensOf = (shortlist) =>
    likelyTokens(next, { most: 4, mass: 1, bonus: () => 0, ...shortlist }).map(({ token }) => token);
  expect(tokensOf({ mass: 0.75 })).toEqual([0, 1]);
  expect(tokensOf({ most: 2, bonus: (token) => [-Infinity, 0, 0, 3][token] })).toEqual([3, 1]);
});

it('keeps the likeliest of any logits, in order, with their probabilities', () => {
  const holds = (values) => {
    const logits = Float32Array.from(values);
    const total = Math.log(logits.reduce((sum, logit) => sum + Math.exp(logit), 0));
    const expected = Array.from(logits, (logit) => logit - total).sort((a, b) => b - a);
    const kept = [...nextTokensOf(logits)];
    expect(kept).toHaveLength(Math.min(96, logits.length));
    kept.forEach(([token, logProbability], rank) => {
      expect(logProbability).toBeCloseTo(expected[rank], 5);
      expect(logProbability).toBeCloseTo(logits[token] - total, 5);
    });
  };
  const logits = fc.array(
    fc.integer({ min: -600, max: 600 }).map((value) => value / 100),
    { minLength: 1, maxLength: 400, size: 'max' },
  );
  fc.assert(fc.property(logits, holds), { seed: 1, numRuns: 50 });
});
