import { expect, it } from 'vitest';
import { seededRandom } from '../../../../src/base/random';
import { complete } from '../../../../src/features/rewrite/complete';
import { excerptOf } from '../../../../src/features/rewrite/excerpt';
import { restOfWord } from '../../../../src/features/rewrite/rest-of-word';
import { sharedGenerator, sharedScorer } from '../../shared-models';

const TARGET = { emotion: 'valence', tail: 'lower', alpha: 0.05, count: 2, seed: 0 };

it.each([
  ['She walked into the ro', 'om'],
  ['He opened the do', 'or'],
  ['She looked out of the windo', 'w'],
  ['She thought the house was', ''],
  ['"I have never felt so', ''],
  ['She took out the letter and', ''],
  ['He went off to the war', ''],
  ['At the quay stood Ines', ''],
  ["She couldn't", ''],
  ['She saw a', ''],
  ['The', ''],
])('finishes the last word of "%s" with "%s"', async (text, rest) => {
  expect(await restOfWord(await sharedGenerator(), text, seededRandom(0))).toBe(rest);
});

it.each([
  ['She walked into the ro▮', /^She walked into the room[ ,].+[.!?]$/],
  ['“I have never felt so▮” she said.', /^“I have never felt so[ ,][^"“”]+[,!?]” she said\.$/],
  ['*She sat down and felt ▮ The boat was waiting.*', /^\*She sat down and felt\b.+[.!?] The boat was waiting\.\*$/],
])('completes %s', async (marked, pattern) => {
  const models = { scorer: await sharedScorer(), generator: await sharedGenerator() };
  const excerpt = excerptOf(marked.replace('▮', ''), 'markdown');
  const { candidates } = await complete(models, excerpt, TARGET, { gap: marked.indexOf('▮') });
  expect(candidates.length).toBeGreaterThan(0);
  for (const { text } of candidates) expect(text).toMatch(pattern);
});
