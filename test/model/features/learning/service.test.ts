import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { seededRandom } from '../../../../src/base/random';
import { applied, describeQuality, isPoor, learnedName } from '../../../../src/emotion/learned';
import { descend, Standard } from '../../../../src/features/learning/descent';
import { distinctExamples } from '../../../../src/features/learning/examples';
import { learnEmotion } from '../../../../src/features/learning/service';
import { ModelProvider } from '../../../../src/models/provider';
import { learnedPath } from '../../../../src/models/store/learned-emotions';
import { learnedText, parseLearned } from '../../../../src/models/store/learned-file';
import { EXAMPLES, PLAIN, WISTFUL } from '../../../support/examples';
import { storeOfItsOwn, testEngine } from '../../../support/models';

/** With a short corpus, which only makes the bands rougher. */
function quickEngine(store = storeOfItsOwn()) {
  const engine = testEngine({ store });
  const corpus = engine.files.corpus().slice(0, 60);
  vi.spyOn(engine.files, 'corpus').mockReturnValue(corpus);
  return engine;
}

it('recovers a linear function from features of any scale', () => {
  const random = seededRandom(1);
  const rows = Array.from({ length: 200 }, () => Float32Array.of(100 + 50 * random(), random()));
  const truth = [0.02, -3, 1];
  const standard = new Standard(rows);
  const slopeOf = (value, row) => value - applied(truth, rows[row]);
  const scaled = rows.map((row) => standard.apply(row.slice()));
  const weights = standard.fold(descend(scaled, slopeOf, { steps: 800, rate: 0.02, penalty: 0 }));
  expect(weights).toEqual(truth.map((weight) => expect.closeTo(weight, 2)));
});

it('counts a text once, however it is cased and stopped, and refuses too few', () => {
  const copies = EXAMPLES.map(({ text, label }) => ({ text: text.toUpperCase().replace('.', '!'), label }));
  expect(distinctExamples([...EXAMPLES, ...copies])).toEqual(EXAMPLES);
  expect(() => distinctExamples([...EXAMPLES.slice(0, 30), ...copies.slice(0, 30)])).toThrow(/30 different/);
  expect(() => distinctExamples(EXAMPLES.map(({ text }) => ({ text, label: 1 })))).toThrow(/same label/);
});

it('gives only names that are safe in a path, and none that is taken', () => {
  expect(learnedName(' Home Sick ')).toBe('home-sick');
  for (const name of ['joy', 'text', '../up', '__proto__', 'constructor']) expect(() => learnedName(name)).toThrow();
  const orRefused = (typed) => {
    try {
      return learnedName(typed);
    } catch (error) {
      return error.name.toLowerCase();
    }
  };
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (typed) => /^[a-z][a-z-]+$/.test(orRefused(typed))),
    { seed: 1 },
  );
});

it('opens a file of format 1, whole', () => {
  const text = readFileSync(new URL('../../../support/fixtures/nostalgic.emotion.json', import.meta.url), 'utf8');
  const { examples, fitted } = parseLearned(text, 'f');
  expect(examples).toEqual(EXAMPLES);
  const saved = learnedText(fitted);
  expect(saved.replace(/ {2}"fittedOn".*\n/, '')).toBe(text);
  expect(parseLearned(saved, 'f').fitted).toBeDefined();
  expect(parseLearned(saved.replace('"label":1', '"label":0'), 'f').fitted).toBeUndefined();
});

describe('with the real reader', { timeout: 300_000 }, () => {
  it('reads like a built-in emotion, and is fitted again for another scorer', async () => {
    const engine = quickEngine();
    const { home } = engine.store;
    const emotion = await learnEmotion(new ModelProvider(engine), { name: 'nostalgic', examples: EXAMPLES });
    const scorer = await testEngine({ store: engine.store }).openScorer();
    const [wistful, plain, begun] = (
      await scorer.read([WISTFUL, PLAIN, 'Those old toys'], { emotions: ['nostalgic'], prefixes: true })
    ).map(({ nostalgic }) => nostalgic);
    await scorer.close();
    expect(wistful.score).toBeGreaterThan(plain.score + 0.3);
    expect(wistful.quantiles.slice(0, 30)).toEqual(begun.quantiles);
    expect(begun.quantiles.slice(20)).toEqual(begun.quantiles.slice(20).sort());

    const path = learnedPath(home, 'nostalgic');
    writeFileSync(path, readFileSync(path, 'utf8').replace(emotion.readerHash, 'another'));
    const later = quickEngine(engine.store);
    expect(() => later.catalog.named('nostalgic')).toThrow(/another scorer/);
    expect(await learnEmotion(new ModelProvider(later), parseLearned(readFileSync(path, 'utf8'), path))).toEqual(
      emotion,
    );

    const damaged = learnedText({ ...emotion, head: { ...emotion.head, logit: [1] } });
    expect(parseLearned(damaged, 'f')).toEqual({ name: 'nostalgic', examples: EXAMPLES, fitted: undefined });
    expect(() => parseLearned(damaged.replace('"format": 1', '"format": 2'), 'f')).toThrow(/newer Undertone/);
  });

  it('warns of labels that mean nothing', async () => {
    const random = seededRandom(2);
    const examples = EXAMPLES.map(({ text }) => ({ text, label: Math.floor(5 * random()) }));
    const { quality } = await learnEmotion(new ModelProvider(quickEngine()), { name: 'noise', examples });
    expect([quality.measure, isPoor(quality)]).toEqual(['spearman', true]);
    expect(describeQuality(quality).at(-1)).toMatch(/do not rely/);
  });
});
