import { expect, it } from 'vitest';
import { isWhole, excerptOf } from '../../../../src/features/rewrite/excerpt';

const SENTENCE = 'The ferry left the harbour at dawn, with the mail and a load of timber on board.';

it.each([
  ['two sentences', `${SENTENCE} ${SENTENCE}`, true],
  ['more than 200 characters', `${SENTENCE} ${SENTENCE} ${SENTENCE}`, false],
  ['two paragraphs', 'It rained.\n\nWe left.', false],
])('decides whether to rewrite %s at once', (_, source, expected) => {
  expect(isWhole(excerptOf(source, 'markdown'))).toBe(expected);
});
