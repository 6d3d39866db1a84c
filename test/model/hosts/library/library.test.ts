import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { ROOT, scratchFolder } from '../../../support/models';
import { undertone as commandLine } from '../../shared-models';

const { createUndertone } = await import(join(ROOT, 'dist', 'index.js'));
const undertone = createUndertone({ offline: true, threads: 1 });
afterAll(() => undertone.close());

it('gives the command line’s numbers, also to calls that overlap', async () => {
  const input = 'We **cheered**. We mourned';
  const { records } = await commandLine(['analyze', '-', '--as', 'markdown', '--prefixes', '--format', 'jsonl'], {
    input,
  });
  const [sentences, rows] = await Promise.all([
    undertone.analyze(input, { format: 'markdown', prefixes: true }),
    undertone.score(['We cheered.', 'N/A']),
  ]);
  const essence = ({ start, end, text, finished, scores, prefixes }) => ({
    start,
    end,
    text,
    finished,
    scores,
    prefixes,
  });
  expect(sentences.map(essence)).toEqual(records.map(essence));
  expect(rows).toEqual([{ scores: records[0].scores }, { scores: null, skipped: 'no answer' }]);
});

it('rewrites, also after it has been closed', async () => {
  await undertone.close();
  const { scores, candidates, writer } = await undertone.rewrite('The man looked at the house.', {
    emotion: 'anxiety',
    writer: 'small',
  });
  expect([writer, candidates[0].scores.anxiety > scores.anxiety]).toEqual(['small', true]);
});

it.each([
  ['analyze', [7], 'must be a string'],
  ['analyze', ['Hi.', { emotions: ['glee'] }], 'no emotion "glee"'],
  ['score', ['Hi.'], 'must be a list'],
  ['rewrite', ['Hi.'], 'no emotion'],
  ['complete', ['Hi', { emotion: 'joy', alpha: 2 }], '"alpha"'],
])('%s refuses %j', async (name, given, cause) => {
  await expect(undertone[name](...given)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(cause),
  });
});

it('downloads nothing when offline', async () => {
  await expect(createUndertone({ home: scratchFolder(), offline: true }).score(['Hi.'])).rejects.toMatchObject({
    name: 'ModelMissingError',
  });
});
