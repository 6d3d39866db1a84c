import { readFileSync, writeFileSync } from 'node:fs';
import { beforeEach, describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../src/base/random';
import { describeQuality, isPoor } from '../../../../src/emotion/learned';
import { alone } from '../../../../src/emotion/passage';
import { learnEmotion, refitLearned } from '../../../../src/features/learning/service';
import { ModelProvider } from '../../../../src/models/provider';
import { learnedPath } from '../../../../src/models/store/learned-emotions';
import { learnedText, parseLearned } from '../../../../src/models/store/learned-file';
import { EXAMPLES, PLAIN, WISTFUL } from '../../../support/examples';
import { storeOfItsOwn, testEngine } from '../../../support/models';
import { withSharedModels } from '../../shared-models';
import { shortenCorpus } from '../../short-corpus';

const learnWith = (engine, given) => withSharedModels(() => learnEmotion(new ModelProvider(engine), given));

describe('with the real scorer', () => {
  beforeEach(shortenCorpus);

  it('reads like a built-in emotion, and is fitted again for another scorer', async () => {
    const engine = testEngine({ store: storeOfItsOwn() });
    const { home } = engine.store;
    const emotion = await learnWith(engine, { name: 'nostalgic', examples: EXAMPLES });
    const scorer = await testEngine({ store: engine.store }).openScorer();
    const [wistful, plain, begun] = (
      await scorer.read([WISTFUL, PLAIN, 'Those old toys'].map(alone), { emotions: ['nostalgic'], prefixes: true })
    ).map(({ nostalgic }) => nostalgic);
    await scorer.close();
    expect(wistful.score).toBeGreaterThan(plain.score + 0.3);
    expect(wistful.quantiles.slice(0, 30)).toEqual(begun.quantiles);
    expect(begun.quantiles.slice(20)).toEqual(begun.quantiles.slice(20).sort());

    const path = learnedPath(home, 'nostalgic');
    writeFileSync(path, readFileSync(path, 'utf8').replace(emotion.readerHash, 'another'));
    const later = testEngine({ store: engine.store });
    expect(later.catalog.learned).toEqual([]);
    await refitLearned(new ModelProvider(later));
    expect(readFileSync(path, 'utf8')).toBe(learnedText(emotion));

    const damaged = learnedText({ ...emotion, head: { ...emotion.head, logit: [1] } });
    expect(parseLearned(damaged, 'f')).toEqual({ name: 'nostalgic', examples: EXAMPLES, fitted: undefined });
    expect(() => parseLearned(damaged.replace('"format": 1', '"format": 2'), 'f')).toThrow(/newer Undertone/);
  });

  it('warns of labels that mean nothing', async () => {
    const random = seededRandom(2);
    const examples = EXAMPLES.map(({ text }) => ({ text, label: Math.floor(5 * random()) }));
    const { quality } = await learnWith(testEngine({ store: storeOfItsOwn() }), { name: 'noise', examples });
    expect([quality.measure, isPoor(quality)]).toEqual(['spearman', true]);
    expect(describeQuality(quality).at(-1)).toMatch(/do not rely/);
  });
});
