import { expect, it } from 'vitest';
import { open, textsOf } from '../../../support/tables';

it.each([
  ['id,rating,text\n1,4,Kind.\nTotal,4,', 'the row of totals at line 3'],
  ['id,rating,text\n1,4,Kind.\nGrand Total:,"$1,204.50",1\nAverage,45%,', '2 rows of totals'],
  ['id,team,text\n,Hill Total,3\n1,Bay,Kind.\n,Bay Total,1', '2 rows of totals, the first at line 2'],
  ['id,text,rating\n1,Kind.,4\nMean score,,4\nTotal (n=1),,4\nCount of id,,1', '3 rows of totals'],
  ['text,rating\nKind.,4\nTOTAL,4', 'line 3'],
])('passes over the totals of %j, and says so', async (content, notice) => {
  expect(await textsOf(content)).toEqual(['Kind.']);
  expect((await open(content)).notices).toEqual([expect.stringContaining(notice)]);
});

it.each([
  'text,rating\nKind.,4\nAverage,3',
  'text,rating\nTotal disaster,1\nA waste in total,1',
  'text\nKind.\nTotal',
  'name,text,rating\nAna,Kind.,4\nMean Girls,,2\nTotal Recall,,3\nCount Basie,,1',
  'brand,text\nShell,Kind.\nTotal,Rude.',
  'brand,rating,text\nTotal,4,\nShell,3,Kind.\nTotal,2,',
  'rating,text\nGood,Kind.\nAverage,',
])('keeps every row of %j', async (content) => {
  expect(await open(content)).toMatchObject({ count: content.split('\n').length - 1, notices: [] });
});
