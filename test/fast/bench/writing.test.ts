import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { LABELS, readTsv } from '../../../bench/data/files';
import { judgedInputs, keyOf, outputs, verdicts } from '../../../bench/data/rewrites';
import { lossOf, namesFeeling } from '../../../bench/eval/writing/losses';
import { KEPT_PERCENT } from '../../../src/models/store/writer-costs';

it.each([
  ['Sadly, **Ana** paid Bob £40.', undefined],
  ['**Ana** paid Bob £50.', 'a number'],
  ['Ana paid Bob £40.', 'markup'],
  ['**Ana** paid him £40.', 'the name "bob"'],
  ['Zuberi saw **Ana** pay Bob £40.', 'the name "zuberi"'],
])('finds what %j loses or adds', (candidate, loss) => expect(lossOf('**Ana** paid Bob £40.', candidate)).toBe(loss));

it.each([
  ['He nervously shut the gate.', true],
  ['He shut the ominous gate.', true],
  ['He only shut the gate.', false],
])('knows whether %j names a feeling', (version, names) =>
  expect(namesFeeling('He shut the gate.', version)).toBe(names),
);

it('trains the writers on no run of five words from their test and development inputs', () => {
  const runsIn = (text) => {
    const words = text.toLowerCase().match(/[a-z']+/g) ?? [];
    return words.slice(4).map((_, at) => words.slice(at, at + 5).join(' '));
  };
  const examples = readdirSync(join(LABELS, 'rewrites')).flatMap((name) => readTsv(LABELS, 'rewrites', name));
  const trained = new Set(examples.flatMap(([, text]) => runsIn(text)));
  const judged = [...judgedInputs('dev'), ...judgedInputs('test')].flatMap(({ text }) => runsIn(text));
  expect(judged.length).toBeGreaterThan(1000);
  expect(judged.filter((run) => trained.has(run))).toEqual([]);
});

it.each(Object.entries(KEPT_PERCENT))(
  'tells the user how often the judge kept the first version of %s',
  (system, shown) => {
    const [all, judged] = [outputs('test'), verdicts('test')];
    const last = all.findLast((each) => each.system === system).id;
    const firsts = judgedInputs('test')
      .filter(({ id }) => id <= last)
      .map(({ id }) => all.find((each) => each.id === id && each.system === system));
    expect(shown).toBe(
      Math.round((100 * firsts.filter((first) => first && judged.get(keyOf(first)).keep).length) / firsts.length),
    );
  },
);
