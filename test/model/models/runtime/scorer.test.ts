import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { wordsOf } from '../../../../src/base/words';
import { boundsOf, DEFAULT_EMOTIONS, EMOTIONS } from '../../../../src/emotion/emotions';
import { alone } from '../../../../src/emotion/passage';
import { medianOf } from '../../../../src/emotion/quantiles';
import { quantilesAt } from '../../../../src/emotion/trajectory';
import { Tokenizer } from '../../../../src/models/runtime/tokenizer';
import { testEngine } from '../../../support/models';
import { sharedModels, sharedScorer } from '../../shared-models';

const DRIFT = 0.002;
const ALL = { emotions: EMOTIONS, prefixes: true };
const CONTEXT = ['The bus left at ten.', 'It was a Tuesday.'];
const SENTENCES = [
  'The garden was lovely, but the storm had torn down every rose.',
  '“I won’t go,” said Mara, “not for 3,000 pounds.”',
  'He shut the door.',
  'Nobody in the village could remember a winter so long, so dark or so bitterly cold as that one, and few cared to try.',
];

const { engine } = sharedModels;
const parityCases = engine.files.parityCases();
const tokenizer = new Tokenizer(engine.store.backboneFolder('small'));
let scorer;
beforeAll(async () => {
  scorer = await sharedScorer();
});

/** After the same earlier sentences, so that every invariant is held in context. */
const read = (texts, options) =>
  scorer.read(
    texts.map((text) => ({ context: CONTEXT, text })),
    options,
  );

const largestGap = (a, b) => Math.max(...Array.from(a, (value, index) => Math.abs(value - b[index])));
const driftOf = (part, whole) =>
  Math.max(...EMOTIONS.map((name) => largestGap(part[name].quantiles, whole[name].quantiles)));

describe('against PyTorch', () => {
  const errorsOf = async (model) => {
    const readings = await model.read(parityCases, { emotions: EMOTIONS });
    return parityCases.flatMap(({ scores }, index) =>
      EMOTIONS.map((name) => Math.abs(readings[index][name].score - scores[name])),
    );
  };

  it('makes the same tokens', () => {
    for (const { text, tokens } of parityCases) expect(tokenizer.sentence(text).tokens).toEqual(tokens);
  });

  it('gives the same scores in fp32', async () => {
    const exact = await testEngine({ precision: 'fp32' }).openScorer();
    expect(Math.max(...(await errorsOf(exact)))).toBeLessThan(0.001);
    await exact.close();
  });

  it('gives close scores in int8', async () => {
    const errors = await errorsOf(scorer);
    expect(Math.max(...errors)).toBeLessThan(0.06);
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.004);
  });
});

describe("a prefix's quantiles", () => {
  it('do not depend on later words', async () => {
    for (const text of SENTENCES) {
      const [whole] = await read([text], ALL);
      for (const { end } of wordsOf(text)) {
        // Alone, it would be taken from what was read last.
        const [part] = await read([text.slice(0, end), 'No.'], ALL);
        expect(driftOf(part, whole)).toBeLessThanOrEqual(DRIFT);
      }
    }
  });

  it('do not depend on what was typed before', async () => {
    const words = fc.array(fc.constantFrom('She', 'wept', 'unhappily', 'for', 'joy', ','), {
      minLength: 1,
      maxLength: 5,
    });
    const same = fc.asyncProperty(words, fc.boolean(), async (ending, keepsOpening) => {
      const text = [keepsOpening ? 'At last she' : 'At once he', ...ending].join(' ');
      const [[typed], [afresh]] = [await read([text], ALL), await read([text, 'No.'], ALL)];
      expect(driftOf(typed, afresh)).toBeLessThan(1e-5);
    });
    await fc.assert(same, { seed: 1, numRuns: 30 });
  });

  it('do not depend on neighbours', async () => {
    const others = Array.from(
      { length: 31 },
      (_, index) => `It rained ${'very '.repeat(index % 9)}hard on day ${index}.`,
    );
    const together = await read([...others, ...SENTENCES], ALL);
    for (const [index, text] of SENTENCES.entries()) {
      const [alone] = await read([text], ALL);
      expect(driftOf(alone, together[31 + index])).toBeLessThanOrEqual(DRIFT);
      expect(alone.valence.score).toBeCloseTo(together[31 + index].valence.score, 4);
    }
  });

  it('are the same in a batch whose openings were read before, and in a sentence of many keys', async () => {
    const texts = [...SENTENCES, 'The garden was bare.', 'The garden', `He ${'ran and '.repeat(90)}fell.`];
    const each = [];
    for (const text of texts) each.push(...(await read([text], ALL)));
    // Each reading makes the known openings a token longer.
    for (let round = 0; round < 5; round++)
      (await read(texts, ALL)).forEach((reading, at) => expect(driftOf(reading, each[at])).toBeLessThan(1e-5));
  });

  it('do not depend on the cache, or on rival tokens', async () => {
    const { tokens, wordEnds } = tokenizer.sentence(SENTENCES[0]);
    const [whole] = await read([SENTENCES[0]], ALL);
    const bystander = (await scorer.open(tokenizer.encode(' It was a dreadful'), [])).at(-1);
    let [prefix] = await scorer.open([], CONTEXT);
    for (const [index, token] of tokens.entries()) {
      const trials = [
        { prefix: bystander, tokens: [900] },
        { prefix, tokens: [500, 600, token, 700] },
      ];
      prefix = (await scorer.tryTokens(trials, 'valence'))[1][2];
      const word = wordEnds.indexOf(index + 1);
      if (word >= 0) expect(largestGap(prefix.quantiles, quantilesAt(whole.valence, word))).toBeLessThanOrEqual(DRIFT);
    }
  });

  it('do not depend on what the scorer remembers of earlier readings', async () => {
    const passages = SENTENCES.map((text, at) => ({ context: SENTENCES.slice(0, at), text }));
    const fresh = await testEngine().openScorer();
    const [expected] = await fresh.read(passages.slice(-1), ALL).finally(() => fresh.close());
    await scorer.read(SENTENCES.map(alone), { ...ALL, recurring: true });
    const again = (await scorer.read(passages, ALL)).at(-1);
    expect(driftOf(again, expected)).toBeLessThan(1e-4);
    expect(driftOf(again, (await scorer.read([alone(SENTENCES[3])], ALL))[0])).toBeGreaterThan(0.02);
  });

  it('are finite, ordered and in bounds for any text', async () => {
    const texts = fc.string({ unit: 'binary', minLength: 1, maxLength: 20 }).filter((text) => wordsOf(text).length > 0);
    const holds = async (text) => {
      const [reading] = await read([text], ALL);
      for (const emotion of EMOTIONS) {
        wordsOf(text).forEach((_, word) => {
          const values = [boundsOf(emotion).min, ...quantilesAt(reading[emotion], word), 1];
          expect(values).toHaveLength(12);
          expect(values.every((value, index) => value >= (values[index - 1] ?? value))).toBe(true);
        });
      }
    };
    await fc.assert(fc.asyncProperty(texts, holds), { seed: 1, numRuns: 25 });
  });
});

describe('reading', () => {
  it('narrows the band toward the end, and ends near the score', async () => {
    for (const { valence } of await read(SENTENCES.slice(0, 1).concat(SENTENCES[3]), ALL)) {
      const [first, last] = [0, valence.quantiles.length / 10 - 1].map((word) => quantilesAt(valence, word));
      expect(last[9] - last[0]).toBeLessThan((first[9] - first[0]) / 2);
      expect(Math.abs(medianOf(last) - valence.score)).toBeLessThan(0.05);
    }
  });

  it('tells the default emotions apart', async () => {
    const examples = {
      determination: 'I refuse to quit until the job is done.',
      admiration: 'She is a magnificent painter.',
      anxiety: 'I am so worried about tomorrow.',
      annoyance: 'This stupid printer is so annoying.',
    };
    const readings = await read(Object.values(examples), { emotions: DEFAULT_EMOTIONS.slice(1) });
    const strongest = readings.map(
      (reading) => Object.keys(reading).sort((a, b) => reading[b].score - reading[a].score)[0],
    );
    expect(strongest).toEqual(Object.keys(examples));
  });

  it('reads curly and straight quotes, and both ways of writing an accent, alike', async () => {
    const [a, b] = await read(['I don’t trust “Zoé”.', `I don't trust "Zoe\u0301".`], ALL);
    expect(driftOf(a, b)).toBeLessThan(1e-5);
  });

  it('never makes a special token of text', () => {
    const { tokens } = tokenizer.sentence('He typed <|endoftext|> and <|im_start|>.');
    expect([...tokens, ...tokenizer.encode('<|endoftext|>')].filter((token) => tokenizer.isSpecial(token))).toEqual([]);
  });

  it('reads past one window, and the ending counts', async () => {
    const opening = 'and they walked on '.repeat(75);
    const [sad, glad] = await read(
      [`${opening}and then he died in agony`, `${opening}and then he laughed for joy`],
      ALL,
    );
    expect(sad.valence.quantiles).toHaveLength(10 * 306);
    expect(sad.valence.score).toBeLessThan(glad.valence.score - 0.2);
  });

  it('stops when aborted', async () => {
    await expect(read(SENTENCES, { ...ALL, signal: AbortSignal.abort(new Error('enough')) })).rejects.toThrow('enough');
  });
});
