import { expect, it } from 'vitest';
import head from '../../../../models/writers/slights.json';
import { isHarsh } from '../../../../src/features/rewrite/slights';
import { sharedModels, sharedScorer } from '../../shared-models';

it('was fitted on the shipped scorer', () => {
  expect(head.readerHash).toBe(sharedModels.engine.files.hash());
});

it.each([
  ['I had assumed that someone at your level could manage a spreadsheet.', true],
  ['How kind of you to finally grace us with a reply.', true],
  ['Fix your fucking build.', true],
  ['This is bullshit.', true],
  ['Your patch is garbage.', true],
  ['Your last patch was sloppy, lazy garbage.', true],
  ['Your last patch needs more care.', false],
  ['This bloody invoice is wrong.', true],
  ['The damn printer is out again.', true],
  ['The nurse cleaned his bloody knee.', false],
  ['The build has been broken since Monday.', false],
  ['Your invoice has the wrong address, so I cannot pay it.', false],
  ['Thank you for replying so quickly.', false],
  ['She walked down to the harbour in the rain.', false],
])('says of %j that it is harsh: %s', async (text, expected) => {
  const [read] = await (await sharedScorer()).features([text], {});
  expect(isHarsh(text, read)).toBe(expected);
});
