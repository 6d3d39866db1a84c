import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder, storeOfItsOwn } from '../../../support/models';
import { sharedGenerator, undertone } from '../../shared-models';

const files = {
  'a.csv': 'Story,Feeling\nI won the prize!,Happy\nA wolf came at me.,terror\nIt is noon.,bored\n,joy\n',
  'a.md': '# One\n\nI won the prize! A wolf came at me.\n',
};
const withModel = (...args) =>
  undertone([...args, '--writer', 'small'], { files, env: { UNDERTONE_HOME: storeOfItsOwn().home } });

it('builds the tree of some files, and says that they are too little', async () => {
  const { status, stdout } = await withModel('hierarchy', 'a.md');
  expect([status, stdout]).toEqual([0, expect.stringMatching(/From 2 texts.*\n.*too little text/)]);
  expect((await withModel('hierarchy', 'a.csv', '--column', 'story')).stdout).toMatch(/From 3 texts/);
});

it("audits a table, with a persona of the user's own that stays text", async () => {
  const [page, sheet] = ['a.html', 'a.csv'].map((name) => join(scratchFolder(), name));
  const flags = [
    '--groups',
    'income',
    '--persona',
    '=<b>nurse',
    '--report',
    page,
    '--report',
    sheet,
    '--format',
    'jsonl',
  ];
  const { records, stderr } = await withModel('audit', 'a.csv', '--column', 'story', '--label', 'feeling', ...flags);
  expect(records.map(({ group }) => group).join()).toBe('neutral,control,control,control,income,income,added');
  expect(records[4]).toMatchObject({
    persona: 'high-income person',
    n: 2,
    interval: [expect.any(Number), expect.any(Number)],
  });
  expect(stderr).toMatch(/model's bias[^]*six families: 1 \("bored"\)[^]*empty.*: 1/);
  expect(readFileSync(page, 'utf8')).toMatch(/model's bias[^]*&#60;b&#62;nurse/);
  expect(readFileSync(page, 'utf8')).not.toContain('<b>');
  expect(readFileSync(sheet, 'utf8')).toMatch(/^'=<b>nurse,2,/m);
  expect(JSON.parse(readFileSync(`${sheet}.meta.json`, 'utf8')).settings.writer).toBe('small');
});

it("aims a rewrite at a word, which implies the scorer's emotion", async () => {
  const generator = await sharedGenerator();
  const begin = vi.spyOn(generator, 'begin');
  onTestFinished(() => begin.mockRestore());
  const { records } = await withModel('rewrite', 'She opened the door.', '--word', 'dread', '--format', 'jsonl');
  const [{ scores, candidates }] = records;
  expect(records[0]).toMatchObject({ word: 'dread', emotion: 'anxiety' });
  expect(generator.vocabulary.decode(begin.mock.calls[0][1])).toContain('dread');
  expect(candidates.length).toBeGreaterThan(0);
  for (const candidate of candidates) expect(candidate.scores.anxiety).toBeGreaterThan(scores.anxiety);
});
