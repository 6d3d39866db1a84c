import { expect, it } from 'vitest';
import { digestOf } from '../../../src/base/digest';

it('gives the published values of FNV-1a', () => {
  expect(['', 'a', 'foobar'].map(digestOf)).toEqual(['811c9dc5', 'e40c292c', 'bf9cf968']);
});
