import { expect, it } from 'vitest';
import { describeQuality } from '../../../src/emotion/learned';

it.each([
  [0.9, 0.8, false],
  [0.9, 0.88, true],
  [0.9, 0.95, true],
  [0.6, 0.7, true],
])('says whether an AUC of %f ± 0.04 is no better than a built-in %f', (value, builtIn, isSaid) => {
  const baseline = { emotion: 'anger', value: builtIn };
  const lines = describeQuality({
    measure: 'auc',
    value,
    low: value - 0.04,
    high: value + 0.04,
    examples: 200,
    baseline,
  });
  expect(lines.join().includes('no better than the built-in anger')).toBe(isSaid);
});
