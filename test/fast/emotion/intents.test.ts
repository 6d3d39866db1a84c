import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anchorsOf, scopeOf } from '../../../src/emotion/intents';

const JOY = { emotion: 'joy', atMost: 90 } as const;
const REFRAIN = 'And the rain came down on the roof of the shed.';
const sentencesOf = (texts: string[]) => texts.map((text) => ({ text }));

it('finds any passage again, however its words repeat', () => {
  const texts = fc.array(fc.constantFrom('No.', 'She said no.', 'It was late.', REFRAIN), {
    minLength: 1,
    maxLength: 30,
  });
  const property = fc.property(texts, fc.nat(), fc.nat(), (each, one, other) => {
    const [first, last] = [one % each.length, other % each.length].sort((a, b) => a - b);
    const scope = scopeOf({ ...JOY, ...anchorsOf(sentencesOf(each), first, last) }, sentencesOf(each));
    expect([scope?.[0], scope?.at(-1)]).toEqual([first, last]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('keeps the end of a passage that closes on a refrain, after an edit there', () => {
  const textsWith = (last: string) =>
    sentencesOf([
      'The old ferry left the quay at six.',
      REFRAIN,
      'Nobody in the village waved to them.',
      last,
      'Dawn came.',
    ]);
  const anchors = anchorsOf(textsWith(REFRAIN), 0, 3);
  expect(scopeOf({ ...JOY, ...anchors }, textsWith(REFRAIN.replace('came', 'poured')))).toEqual([0, 1, 2, 3]);
});
