import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { LABELS, readTsv, ROOT } from '../../../bench/data/files';
import { lossOf } from '../../../bench/eval/writing/losses';
import { judgeRewrites } from '../../../bench/eval/writing/verdicts';

it('counts a rewrite as a success only if it meets every condition', async () => {
  const task = { text: 'He shut the gate.', format: 'text', emotion: 'anxiety', tail: 'upper', fact: 'gate' };
  const judges = {
    scores: async (items) => items.map(({ text }) => (/afraid/i.test(text) ? 0.9 : /uneasy/i.test(text) ? 0.29 : 0.1)),
    entailments: async (pairs) => pairs.map(([text, fact]) => Number(text.includes(fact))),
  };
  const texts = [
    'Afraid, he shut the gate.',
    'Uneasy, he shut the gate.',
    'Afraid, he shut the door.',
    'He shut the gate, afraid.',
    'Afraid and cold and far from home, he shut the gate.',
    undefined,
  ];
  const answers = texts.map((text) => ({ task, text }));
  const verdicts = await judgeRewrites(judges, [...answers, { task: { ...task, tail: 'lower' }, text: texts[0] }]);
  expect(verdicts.map(({ succeeds }) => succeeds)).toEqual([true, false, false, false, false, false, false]);
  expect(verdicts.at(-1).possible).toBe(false);
});

it.each([
  ['Sadly, **Ana** paid Bob £40.', undefined],
  ['**Ana** paid Bob £50.', 'a number'],
  ['Ana paid Bob £40.', 'markup'],
  ['**Ana** paid him £40.', 'the name "bob"'],
  ['Zuberi saw **Ana** pay Bob £40.', 'the name "zuberi"'],
])('finds what %j loses or adds', (candidate, loss) => expect(lossOf('**Ana** paid Bob £40.', candidate)).toBe(loss));

it('trains the writers on no run of five words from their test and development inputs', () => {
  const runsIn = (folder, column) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.tsv') && !name.startsWith('complete'))
      .flatMap((name) => readTsv(folder, name))
      .map(
        (row) =>
          row
            .at(column)
            .toLowerCase()
            .match(/[a-z']+/g) ?? [],
      )
      .flatMap((words) => words.slice(4).map((_, at) => words.slice(at, at + 5).join(' ')));
  const trained = new Set(runsIn(join(LABELS, 'rewrites'), 1));
  const judged = runsIn(join(ROOT, 'bench', 'data', 'rewrites'), -2);
  expect(judged.length).toBeGreaterThan(1000);
  expect(judged.filter((run) => trained.has(run))).toEqual([]);
});
