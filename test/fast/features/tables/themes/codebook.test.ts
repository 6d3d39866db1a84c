import { expect, it } from 'vitest';
import { readCodebook } from '../../../../../src/features/tables/themes/codebook';
import { edited } from '../../../../../src/features/tables/themes/edits';
import { open } from '../../../../support/tables';

const read = async (text) => readCodebook(await open(text, { column: null }));

it('reads a codebook as people type one', async () => {
  expect(await read('Theme ;Notes;DESCRIPTION\n Pay ;mine;"Wages,\nbonuses"\npay;;Pensions\nIT;;\n')).toEqual([
    { theme: 'Pay', description: 'Wages, bonuses' },
    { theme: 'Pay', description: 'Pensions' },
    { theme: 'IT', description: '' },
  ]);
});

it('takes spellings of a name for one theme, and needs no descriptions', async () => {
  const lines = await read('theme,within\nPay,\nPay.,\nＰay,\nBonus,pay.\n');
  expect(lines.map(({ theme, within }) => within ?? theme)).toEqual(['Pay', 'Pay', 'Pay', 'Pay']);
});

it.each([
  ['theme,Definition\nPay,Wages\n', 'If "Definition" describes the themes'],
  ['name,description\nPay,Wages\n', 'is no codebook'],
  ['theme,description\n', 'has no themes'],
  ['theme,description\nPay,Wages\n,Hours\n', 'Line 3 of a.csv names no theme'],
  ['theme,description\n(no theme),Other\n', 'stands for the rows that fit none'],
  [`theme,description\nPay,${'x'.repeat(2001)}\n`, 'over 2,000 characters'],
  [`theme,description\n${'Pay,Wages\n'.repeat(1001)}`, 'over 1,000 lines'],
  ['theme,within\nBonus,Pay\n', 'is not one of its themes'],
])('refuses a bad one (%#)', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

it('keeps the parts of a dropped theme, and keeps out what was moved to it', () => {
  const edits = [
    { kind: 'split', theme: 'Pay', parts: ['Bonus'] },
    { kind: 'move', theme: 'Bonus', quotation: 'No raise', to: 'Pay' },
    { kind: 'drop', theme: 'Pay' },
  ];
  expect(edits.reduce(edited, [{ theme: 'Pay', description: 'Wages' }])).toEqual([
    { theme: 'Bonus', description: '' },
    { theme: '', description: '', quotation: 'No raise', within: 'Bonus' },
  ]);
});
